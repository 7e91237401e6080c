import { graphql, type HeadProps, type PageProps } from "gatsby";
import type { ReactElement } from "react";
import { InlineScript } from "../components/layout/head-scripts";
import { PageHead } from "../components/layout/page-head";
import { useAddress, useWords } from "../components/layout/use-words";
import "../components/rooms/room-session";
import { RoomsPage } from "../components/rooms/rooms-page";
import "../components/schedule/use-times";
import { roomSignPath } from "../lib/addresses/routes";

export const query = graphql`
  query RoomsPage($year: Int!, $room: String, $isDoor: Boolean = false) {
    edition(year: $year) {
      ...EditionName
      timeZoneNote
      lobbyPath
      paths {
        schedule
      }
      rooms(name: $room) {
        name
        path
        sessions {
          ...RoomSession
          presentations @include(if: $isDoor) {
            ...RoomPaper
          }
        }
      }
    }
  }
`;

interface Context {
  /** Absent for the lobby, which shows every room. */
  room?: string;
}

const getRoomsPagePath = ({ edition }: Queries.RoomsPageQuery, { room }: Context): string =>
  (room ? edition.rooms[0]?.path : edition.lobbyPath) ?? "";

export default function RoomsTemplate({
  data,
  pageContext,
}: PageProps<Queries.RoomsPageQuery, Context>): ReactElement {
  const t = useWords();
  const { name, rooms, lobbyPath, paths, timeZoneNote } = data.edition;
  const { room } = pageContext;
  const path = getRoomsPagePath(data, pageContext);
  const back = room
    ? { label: t("filter.room"), to: lobbyPath ?? "" }
    : { label: t("talk.back", { name }), to: paths.schedule };
  return (
    <RoomsPage
      {...{ rooms, back, timeZoneNote }}
      title={room ?? t("rooms.title")}
      path={room ? roomSignPath(lobbyPath ?? "", path) : path}
      isLobby={!room}
    />
  );
}

export function Head({ data, pageContext }: HeadProps<Queries.RoomsPageQuery, Context>): ReactElement {
  const t = useWords();
  const { year, name, rooms } = data.edition;
  const getAddress = useAddress();
  const title = pageContext.room ?? t("rooms.title");
  return (
    <>
      <PageHead
        {...{ year, title }}
        path={getRoomsPagePath(data, pageContext)}
        description={t("rooms.description", { room: title, name })}
      />
      {!pageContext.room && (
        <InlineScript name="open-room" facts={rooms.flatMap(({ path }) => (path ? getAddress(path) : []))} />
      )}
    </>
  );
}

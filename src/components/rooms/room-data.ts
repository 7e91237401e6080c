import { graphql } from "gatsby";

export const fragment = graphql`
  fragment RoomSession on ScheduleJson {
    ...Slot
    chairs
    speakers {
      name
    }
  }

  fragment RoomPaper on Presentation {
    start
    time
    board
    paper {
      title
      typeset
      authors
    }
  }
`;

/** A lobby's sessions come without their papers, of which there may be thousands. */
export type RoomSession = Queries.RoomSessionFragment & {
  presentations?: readonly Queries.RoomPaperFragment[];
};

export interface Room {
  name: string;
  path: string;
  sessions: readonly RoomSession[];
}

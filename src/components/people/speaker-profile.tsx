import { graphql } from "gatsby";
import type { ReactElement } from "react";
import { BandText, PageBand } from "../layout/page-band";
import { useWords } from "../layout/use-words";
import { Part } from "../talk/part";
import { TalkList } from "../talk/talk-list";
import { RichText } from "../ui/rich-text";
import { PageBody } from "../ui/section";
import { SiteLink } from "../ui/site-link";
import { PlaceholderNote } from "../ui/placeholder-note";
import { Avatar } from "./avatar";

export const fragment = graphql`
  fragment SpeakerProfile on SpeakersJson {
    id: jsonId
    name
    title
    affiliation
    initial
    bio
    summary
    sample
    photo(use: PORTRAIT) {
      ...Picture
    }
    links {
      label
      url
    }
    talks {
      ...Slot
    }
  }

  fragment SpeakerEdition on EventJson {
    year
    name
    timeHeading
    paths {
      speakers
    }
  }
`;

interface Props {
  speaker: Queries.SpeakerProfileFragment;
  edition: Queries.SpeakerEditionFragment;
}

export function SpeakerProfile({ speaker, edition: { name, timeHeading, paths } }: Props): ReactElement {
  const t = useWords();
  const post = [speaker.title, speaker.affiliation].filter(Boolean).join(", ");
  return (
    <>
      <PageBand title={speaker.name} back={{ label: t("speaker.back", { name }), to: paths.speakers }}>
        {post && <BandText>{post}</BandText>}
      </PageBand>
      <PageBody className="grid grid-cols-1 gap-8 md:grid-cols-[13rem_minmax(0,var(--container-text))] md:gap-14">
        <div>
          <Avatar person={speaker} size={13} eager />
          {speaker.links.length > 0 && (
            <ul className="mt-4 flex flex-wrap gap-x-6 md:flex-col md:items-center">
              {speaker.links.map(({ label, url }, index) => (
                <li key={index}>
                  <SiteLink
                    to={url}
                    dir="auto"
                    className="link inline-flex min-h-11 items-center font-semibold"
                  >
                    {label}
                  </SiteLink>
                </li>
              ))}
            </ul>
          )}
        </div>
        <div className="min-w-0 space-y-10">
          {speaker.bio && (
            <Part heading={t("speaker.bio")}>
              <RichText nodes={speaker.bio} className="text-lg" />
            </Part>
          )}
          <Part heading={t("speaker.talks", { name })}>
            {speaker.talks.length > 0 ? (
              <TalkList talks={speaker.talks} timeHeading={timeHeading} />
            ) : (
              <p className="text-muted">{t("speaker.noTalks")}</p>
            )}
          </Part>
          <PlaceholderNote entries={[speaker]}>{t("speaker.sample")}</PlaceholderNote>
        </div>
      </PageBody>
    </>
  );
}

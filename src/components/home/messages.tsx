import type { ReactElement } from "react";
import { useWords } from "../layout/use-words";
import { Avatar } from "../people/avatar";
import { RichText } from "../ui/rich-text";
import { StandInNote } from "../ui/stand-in-note";
import type { HomeSection } from "./home-data";

export function Messages({ messages }: { messages: HomeSection<"messages"> }): ReactElement {
  const t = useWords();
  return (
    <div id="messages" tabIndex={-1} className="bg-tint py-16 sm:py-24">
      <div className="shell">
        <div className="grid gap-x-12 gap-y-14 md:grid-cols-2 lg:gap-x-24">
          {messages.map((message, index) => (
            <section key={index} className="flex flex-col">
              <h2 dir="auto" className="eyebrow border-t-2 border-brand pt-4 text-brand">
                {message.heading}
              </h2>
              <blockquote className="mt-5 mb-7 grow">
                <RichText
                  nodes={message.text}
                  className="text-xl leading-normal font-medium tracking-tight lg:text-2xl"
                />
              </blockquote>
              <div className="flex flex-wrap items-center gap-4">
                <Avatar person={message} size={4} />
                <div className="min-w-0 flex-1 basis-32">
                  <p dir="auto" className="text-lg leading-snug font-bold">
                    {message.name}
                  </p>
                  {message.title && (
                    <p dir="auto" className="text-sm text-muted">
                      {message.title}
                    </p>
                  )}
                </div>
              </div>
            </section>
          ))}
        </div>
        <StandInNote entries={messages} className="pt-4 text-muted">
          {t("home.messagesStandIn")}
        </StandInNote>
      </div>
    </div>
  );
}

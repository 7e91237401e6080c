import readline from "node:readline";
import type { Question } from "../import/types";
import { questionLines } from "./import-report";

/**
 * Asks each question in turn, and gives the answers. An empty line takes what is assumed, or else leaves the
 * question open, and so does the end of the input.
 */
export function questioner(
  input: NodeJS.ReadableStream,
  output: NodeJS.WritableStream,
): {
  ask(questions: readonly Question[]): Promise<Record<string, string>>;
  close(): void;
} {
  const terminal = readline.createInterface({ input, output });
  const lines = terminal[Symbol.asyncIterator]();
  // readline keeps Ctrl+C for itself, and the import would go on to write.
  terminal.on("SIGINT", () => process.exit(130));
  let isOver = false;

  async function answerTo(question: Question): Promise<string | undefined> {
    const { options, assumed } = question;
    output.write(`\n${questionLines(question, (_, at) => `${at + 1}.`).join("\n")}\n`);
    for (;;) {
      output.write(`Type a number, or Enter ${assumed ? "for what is assumed" : "to leave it open"}: `);
      const line = await lines.next();
      isOver = Boolean(line.done);
      const typed = isOver ? undefined : String(line.value).trim();
      if (!typed) return isOver ? undefined : assumed;
      const answer = options[Number(typed) - 1] ?? options.find((option) => option === typed);
      if (answer) return answer;
    }
  }

  return {
    async ask(questions) {
      const answers: Record<string, string> = {};
      for (const question of questions) {
        const answer = isOver ? undefined : await answerTo(question);
        if (answer) answers[question.id] = answer;
      }
      return answers;
    },
    close: () => terminal.close(),
  };
}

// The chronicle as Markdown, for a group's wiki or forum.
import { t } from "../../host/i18n";
import { asMarkdown } from "../../rules/chronicle/markdown";
import { chaptersFor, paragraphsIn, readEvening, type KeyedRemark, type ChronicleReader } from "./reading";

const emphasised = (text: string): string[] => (text ? [`*${asMarkdown(text)}*`] : []);

const remarkMarkdown = ({ text, author }: KeyedRemark): string =>
  [...paragraphsIn(text), `— ${author}`].map((paragraph) => `> ${asMarkdown(paragraph)}`).join("\n>\n");

export function markdownFor(reader: ChronicleReader): string {
  const blocks = chaptersFor(reader).flatMap((chapter) => {
    const { title, played, entries, remarks } = readEvening(chapter, reader);
    const body = entries.flatMap((entry) => [
      `### ${asMarkdown(entry.title)}`,
      ...emphasised(entry.date),
      ...paragraphsIn(entry.text).map(asMarkdown),
      ...entry.remarks.map(remarkMarkdown),
    ]);
    return body.length || remarks.length
      ? [`## ${asMarkdown(title)}`, ...emphasised(played), ...body, ...remarks.map(remarkMarkdown)]
      : [];
  });
  return `${[`# ${asMarkdown(t("Chronicle.journal"))}`, ...blocks].join("\n\n")}\n`;
}

import { t } from "../../host/i18n";
import { icon } from "../../host/system";
import { text } from "../fields";
import type { DataOf } from "../fields";

/** Someone on a card, as the table knew them then. It outlives the token and the actor. */
export const appearanceSchema = () => ({ uuid: text(), name: text(), img: text() });
export type Appearance = DataOf<typeof appearanceSchema>;

/** An actor, or the particular token that stands for one. */
export type Figure = Actor | TokenDocument;

export function tokenOf(figure: Figure): TokenDocument | null {
  if (figure instanceof TokenDocument) return figure;
  if (figure.token) return figure.token;
  const placed = figure.getDependentTokens({ linked: true });
  return placed.find((token) => token.parent === game.scenes.current) ?? placed[0] ?? null;
}

export const actorOf = (figure: Figure): Actor | null => (figure instanceof TokenDocument ? figure.actor : figure);

/** Players know an NPC by its token, so the actor's own name and portrait never reach a card. */
export function appearanceOf(figure: Figure): Appearance {
  const actor = actorOf(figure);
  const token = tokenOf(figure) ?? (actor?.type === "npc" ? actor.prototypeToken : null);
  return {
    uuid: actor?.uuid ?? "",
    name: token?.name || (actor?.name ?? ""),
    img: (token ? token.texture.src : actor?.img) ?? "",
  };
}

/** What a card says in place of the name and picture of an attacker whom the players cannot see. */
export const disguiseOf = (figure: Figure): Omit<Appearance, "uuid"> | null =>
  tokenOf(figure)?.hidden && !actorOf(figure)?.hasPlayerOwner ? { name: t("Card.unseen"), img: icon("hood") } : null;

export const publicName = (figure: Figure): string => appearanceOf(figure).name;

export function speakerOf(figure: Figure): ChatMessage.SpeakerData {
  const token = tokenOf(figure);
  return {
    scene: token?.parent?.id ?? null,
    token: token?.id ?? null,
    actor: actorOf(figure)?.id ?? null,
    alias: disguiseOf(figure)?.name ?? publicName(figure),
  };
}

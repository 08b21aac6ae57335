// Each type of chat message is drawn from its data, for the user who is looking at it.
import { cardStateOf } from "../../data/history/card-state";
import { ExchangeModel } from "../../data/message/exchange";
import { t } from "../../host/i18n";
import { render } from "../../host/system";
import { press, type Actions } from "./actions";
import { keepInUse, pressEnded } from "./card-in-use";
import { followActors, keepLogAtEnd } from "./live-cards";

/** How one type of chat message is drawn, and what its `data-action` buttons do. */
export interface Card<Model, View extends object = object> {
  template: string;
  context(card: Model): View | Promise<View>;
  /** What an exported chat log says of it, in plain text. Every user gets the same, so it gives away nothing hidden. */
  line(card: Model): string;
  /** The uuids of the actors and Items, and the keys of the settings, that it shows. It is drawn again when that changes what it would show. */
  follows?(card: Model): string[];
  /** It draws its own step as undone. Any other card is then shown as its line, struck through. */
  showsUndone?: boolean;
  actions: Actions<Model>;
}

const cards = new Map<unknown, Card<unknown>>();

export function registerCard<Model, View extends object>(
  model: abstract new (...args: never) => Model,
  card: Card<Model, View>,
): void {
  cards.set(model, card as Card<unknown>);
}

const cardFor = ({ system }: ChatMessage): Card<unknown> | undefined => cards.get(system.constructor);

const isStruckThrough = (message: ChatMessage): boolean =>
  !!cardStateOf(message)?.isUndone && !cardFor(message)?.showsUndone;

/** A card whose steps have left the history shows only the text that it has stored. */
const isShrunk = ({ system }: ChatMessage): boolean => system instanceof ExchangeModel && system.isOld;

/** A card's line as stored HTML. Foundry would read `[[` in a name as a roll to make. */
export function contentOf(message: ChatMessage): string | undefined {
  const own = isShrunk(message) ? undefined : cardFor(message)?.line(message.system);
  const line = isStruckThrough(message) ? `${own} (${t("History.undone")})` : own;
  return line && foundry.utils.escapeHTML(line).replaceAll("[", "&#91;");
}

/** Each card's latest HTML, from when it is rendered until Foundry's hook comes for it. */
const rendered = new WeakMap<ChatMessage, string>();

export const isDrawn = (message: ChatMessage): boolean => rendered.has(message);

/** Renders a card ahead of Foundry's own drawing. That happens several times: for the log, a notice, a pop-out. */
export async function prepareCard(message: ChatMessage): Promise<void> {
  await pressEnded(message);
  const card = cardFor(message);
  if (!card || !message.isContentVisible || isShrunk(message)) return void rendered.delete(message);
  if (isStruckThrough(message)) {
    return void rendered.set(message, await render("history/undone-card", { line: card.line(message.system) }));
  }
  const context = card.context(message.system);
  followActors(
    message,
    () => card.follows?.(message.system) ?? [],
    context,
    () => card.context(message.system),
  );
  rendered.set(message, await render(card.template, await context));
}

type PaintListener = (message: ChatMessage, content: HTMLElement) => void;

const paintListeners: PaintListener[] = [];

/** Use this in place of Foundry's hook. The self-check takes any second listener of that for a module's. */
export const onCardPainted = (listener: PaintListener): void => void paintListeners.push(listener);

function paint(message: ChatMessage, element: HTMLElement): void {
  const content = element.querySelector<HTMLElement>(".message-content");
  const html = rendered.get(message);
  if (!content || html === undefined) return;
  content.innerHTML = html;
  keepInUse(message, content);
  keepLogAtEnd(message);
  content.addEventListener("click", (event) => {
    const button = (event.target as Element).closest<HTMLElement>("[data-action]");
    const action = cardFor(message)?.actions[button?.dataset.action ?? ""];
    if (!button || !action) return;
    event.stopPropagation();
    void press(action, message.system, button, event);
  });
  for (const listener of paintListeners) listener(message, content);
}

/** Call it as the script loads. Our listener then runs before those of modules, which add to the finished card. */
export function paintCardsFirst(): void {
  Hooks.on("renderChatMessageHTML", paint);
}

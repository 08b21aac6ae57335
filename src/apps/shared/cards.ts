import { render } from "../../host/system";
import { press } from "./actions";
import type { Actions } from "./actions";

/** How one type of chat message is drawn for this user, and what its `data-action` buttons do. */
export interface Card<Model> {
  template: string;
  context(card: Model): object | Promise<object>;
  actions: Actions<Model>;
}

type Painter = (message: ChatMessage, content: HTMLElement) => Promise<void>;
const painters: Painter[] = [];

export function registerCard<Model>(model: abstract new (...args: never) => Model, card: Card<Model>): void {
  painters.push(async (message, content) => {
    if (!(message.system instanceof model)) return;
    content.innerHTML = await render(card.template, await card.context(message.system));
    content.addEventListener("click", (event) => {
      const button = (event.target as Element).closest<HTMLElement>("[data-action]");
      const action = card.actions[button?.dataset.action ?? ""];
      if (!button || !action || !(message.system instanceof model)) return;
      event.stopPropagation();
      void press(action, message.system, button, event);
    });
  });
}

/** Fills a message's element from its data. Foundry may ask several times: for the log, a notification, a pop-out. */
export async function paintCard(message: ChatMessage, element: HTMLElement): Promise<void> {
  const content = element.querySelector<HTMLElement>(".message-content");
  if (content && message.isContentVisible) await Promise.all(painters.map((paint) => paint(message, content)));
}

/** Draws a card again on this client, for a change that is not in its own data. */
export function redrawCard(id: string | null): void {
  const message = game.messages.get(id ?? "");
  // The generation 13 types leave ChatLog's members out; those for 14 have this one, and Draw Steel calls it.
  const log: (object & { updateMessage?(message: ChatMessage): Promise<void> }) | undefined = ui.chat;
  if (message?.visible) void log?.updateMessage?.(message);
}

/** The members of Foundry's ChatLog that we use. The types for 13 leave them out, and those for 14 have them. */
interface ChatLog {
  readonly isAtBottom: boolean;
  updateMessage(message: ChatMessage): Promise<void>;
  scrollBottom(): Promise<void>;
  /** Shows the message as a floating card, or a pip on the chat tab, unless the log is in view. */
  notify(message: ChatMessage): void;
}

export const chatLog = (): ChatLog => Object(ui.chat);

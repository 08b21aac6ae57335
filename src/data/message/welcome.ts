const welcomeSchema = () => ({});

/** The card that greets a new world's GM. */
export class WelcomeModel extends foundry.abstract.TypeDataModel<ReturnType<typeof welcomeSchema>, ChatMessage> {
  static override defineSchema = welcomeSchema;
}

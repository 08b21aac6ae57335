export function registerCharacterApps(): void {}

export async function greet(): Promise<void> {}

export async function openCreation(_actor: Actor): Promise<void> {}

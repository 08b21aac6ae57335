export const CRAFTING_PARTIALS: string[] = [];

export function registerCraftingApps(): void {}

export async function projectsTabContext(_actor: Actor): Promise<object> {
  return {};
}

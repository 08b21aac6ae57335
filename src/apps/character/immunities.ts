// The conditions to which a character is immune, as its sheet shows and edits them.
import { everyCondition, immunitiesOf, presentConditionId } from "../../data/item/condition";
import { requireGM } from "../../host/refusal";

export interface ImmunityView {
  id: string;
  name: string;
  img: string;
  isOn: boolean;
}

/** Every condition while a GM edits the sheet, and otherwise only those that are ticked. */
export function immunityViews(actor: Actor, isEditing: boolean): ImmunityView[] {
  const ids = immunitiesOf(actor);
  const views = everyCondition().map(({ id, name, img }) => ({ id, name, img, isOn: ids.includes(id) }));
  return views.filter(({ isOn }) => isOn || (isEditing && game.user.isGM));
}

export function toggleImmunity(actor: Actor, id: string): Promise<unknown> {
  requireGM();
  const stored: string[] = Object(actor.system._source).immunities.map(presentConditionId);
  const immunities = stored.includes(id) ? stored.filter((one) => one !== id) : [...stored, id];
  return actor.update({ system: { immunities } });
}

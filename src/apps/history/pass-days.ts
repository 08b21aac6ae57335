// The GM's controls of `templates/history/pass-days.hbs`, which the History window and a band's sheet both show.
import { attempt, refuseIf } from "../../host/refusal";
import { passDays } from "../../services/downtime/clock";
import type { Actions } from "../shared/actions";
import { fieldProblem } from "../shared/field-checks";

/** The box is emptied at once, so that a second press does not pass the same days again. */
async function passTyped(frame: HTMLElement): Promise<void> {
  const box = frame.querySelector<HTMLInputElement>("[data-days]");
  if (!box) return;
  refuseIf(fieldProblem(box));
  const typed = box.value;
  box.value = "";
  if (!(await attempt(() => passDays(Number(typed))))) box.value ||= typed;
}

export const DAY_ACTIONS: Actions<{ element: HTMLElement }> = {
  passNight: () => passDays(1),
  passDays: ({ element }) => passTyped(element),
};

export function passDaysOnEnter(frame: HTMLElement): void {
  frame.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.target as Element).matches("[data-days]")) return;
    event.preventDefault();
    if (!event.repeat) void attempt(() => passTyped(frame));
  });
}

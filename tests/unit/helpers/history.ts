// A history on plain data: each step is completed, stored and written as the GM's tab would.
import { changesIn, completed } from "../../../src/rules/history/effects";
import { Sketch } from "../../../src/rules/history/sketch";
import { History } from "../../../src/rules/history/steps";
import { planUndo } from "../../../src/rules/history/undo";

export class Campaign {
  steps = [];

  /** `documents` is by uuid. */
  constructor(documents) {
    this.sketch = new Sketch((uuid) => documents[uuid]);
  }

  world = (uuid) => this.sketch.get(uuid);
  at = (uuid, path) => this.sketch.get(uuid, path);

  get history() {
    return new History(this.steps);
  }

  /** A change that is no step. */
  edit(uuid, path, to) {
    this.sketch.apply({ uuid, path, to });
    return this;
  }

  take(id, effects, rest = {}) {
    const step = { id, effects: completed([effects].flat(), this.world), ...rest };
    this.steps.push(step);
    for (const change of step.effects.flatMap(changesIn)) this.sketch.apply(change);
    return this;
  }

  /** Takes a request, or the id of a step, and gives what went. */
  undo(request) {
    const asked = typeof request === "string" ? { steps: [request] } : request;
    const { takesBack, effects } = planUndo(this.history, asked, this.world);
    this.take(`undo${this.steps.length}`, effects, { takesBack });
    return takesBack;
  }
}

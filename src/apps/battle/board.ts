// The battle board: one window on which everyone declares, and from which the GM resolves the round.
import { roundIn } from "../../data/combat/flags";
import { t } from "../../host/i18n";
import { attempt, refuse } from "../../host/refusal";
import { template } from "../../host/system";
import { hoverToken } from "../../host/token-hover";
import { openSlots, SIDES, standingSides, strikesBlow } from "../../rules/battle/declaration";
import { aimsAtAlly } from "../../rules/battle/edit-declaration";
import { withoutImpossible } from "../../rules/battle/legality";
import { isOut } from "../../rules/exchange/fighter";
import { sum } from "../../rules/numbers";
import { awaitingOrders } from "../../services/battle/declarations";
import { clearedFallen, fightersAtEnd } from "../../services/battle/ending";
import { matchupOf } from "../../services/battle/forecast";
import { replayOf } from "../../services/battle/resolve";
import { figuresBySide, currentBattle, listedIn, type Enlisted } from "../../services/battle/roster";
import { LiveForecast, type ForecastView } from "../encounters/live-forecast";
import { appActions, type Actions } from "../shared/actions";
import { BaseWindow } from "../shared/base-window";
import { fieldProblem } from "../shared/field-checks";
import { holdValue, isControl } from "../shared/held-values";
import { shareKeyboard } from "../shared/keyboard";
import { awaitedView, computerRollsHint, type AwaitedView } from "./awaited-dice";
import { BOARD_ACTIONS, changeField } from "./board-actions";
import { BoardKeys } from "./board-keys";
import { knowsDeclarationOf } from "./board-knowledge";
import { rulingsView, type RulingsView } from "./board-rulings";
import { readiedTags } from "./board-tags";
import { summaryView, type EndingView } from "./ending-view";
import { isShown, Orders } from "./orders";
import { ordersView, type OrdersView } from "./orders-view";
import { ResolveButton } from "./resolve-button";
import { battleDialog } from "./sides-dialog";
import { sideViews, type SideView } from "./sides-view";

import ApplicationV2 = foundry.applications.api.ApplicationV2;

const BOARD_ID = "clan-crowe-board";
const TYPING_PAUSE_MS = 250;
const MOST_THREATS = 3;
const COLUMN_WIDTH = 215;
/** It leaves the sidebar in view on a laptop's screen. */
const MOST_WIDTH = 916;

interface GmView {
  hasNpcs: boolean;
  hasAbsent: boolean;
  rulings: RulingsView;
  whyNotResolve: string | null;
  forecast: ForecastView | null;
  ending: EndingView | null;
  /** Both sides still fight. */
  canSettle: boolean;
}

interface BoardView extends ApplicationV2.RenderContext {
  round: string;
  waiting: string;
  diceHint: string;
  awaited: AwaitedView | null;
  isAiming: boolean;
  isHelping: boolean;
  /** A sentence for each move that has been wound up. */
  threats: string[];
  sides: SideView[];
  orders: OrdersView | null;
  gm: GmView | null;
}

function waitingLine(battle: Combat, roster: Enlisted[]): string {
  if (replayOf(battle)) return t("Board.resolved");
  const known = withoutImpossible(roster).filter(isShown);
  const count = known.filter((one) => knowsDeclarationOf(one) && openSlots(one).length).length;
  return count ? t("Board.waiting", { count }) : t("Board.allDeclared");
}

/** A few wind-ups are each announced above the lists. More than that have only their rows and pips. */
function threatsIn(roster: Enlisted[]): string[] {
  const threats = roster.filter(isShown).flatMap(readiedTags);
  return threats.length > MOST_THREATS
    ? [t("Board.manyReadied", { count: threats.length })]
    : threats.map(({ hint }) => hint);
}

const onOrders = (actions: Actions<Orders>): Actions<BattleBoard> =>
  Object.fromEntries(
    Object.entries(actions).map(([name, action]) => [name, (board, ...rest) => action(board.orders, ...rest)]),
  );

class BattleBoard extends BaseWindow {
  static override DEFAULT_OPTIONS = {
    id: BOARD_ID,
    classes: ["clan-crowe", "cc-board"],
    window: { title: "CROWE.Board.title" },
    position: { width: SIDES.length * COLUMN_WIDTH, left: 96, top: 56 },
    actions: appActions<BattleBoard>({
      ...onOrders(BOARD_ACTIONS),
      resolve(board) {
        board.orders.stopAiming();
        return board.#resolve.press();
      },
      offerEnd: (board) => board.#chooseEnding(true),
      fightOn: (board) => board.#chooseEnding(false),
    }),
  };

  static override PARTS = { board: { template: template("battle/board") } };

  orders!: Orders;
  readonly keys = new BoardKeys(this);
  #resolve!: ResolveButton;
  /** The ending is offered once a side is down. The GM can ask for it sooner, or put it off for a round. */
  #endingChoice: { round: number; isShown: boolean } | null = null;
  readonly #forecast = new LiveForecast(() => void this.render());
  #stopHover: (() => void) | undefined;
  #hoveredToken: TokenDocument | null = null;

  constructor(battle: Combat) {
    super({});
    this.#follow(battle);
  }

  #follow(battle: Combat): void {
    const redraw = (): void => void this.render();
    this.orders = new Orders(battle, redraw);
    this.#resolve = new ResolveButton(battle, redraw);
    this.#endingChoice = null;
  }

  /** Follows the battle that is being played, and closes if there is none. */
  async refresh(): Promise<void> {
    const battle = currentBattle();
    if (!battle) return void (await this.close());
    if (battle !== this.orders.battle) this.#follow(battle);
    await this.render();
  }

  #chooseEnding(isShown: boolean): Promise<unknown> {
    this.#endingChoice = { round: this.orders.battle.round, isShown };
    return this.render();
  }

  #gmView(roster: Enlisted[]): GmView {
    const { battle } = this.orders;
    const fought = [...roster, ...clearedFallen(battle, roster)];
    const isJoined = SIDES.every((side) => fought.some((one) => one.side === side));
    // A side that is empty in the first round has yet to be added. Later, its last has fled or been cleared away.
    const isDecided = (isJoined || battle.round > 1) && standingSides(roster).length < SIDES.length;
    const showsEnding = this.#endingChoice?.round === battle.round ? this.#endingChoice.isShown : isDecided;
    return {
      hasNpcs: roster.some(({ fighter }) => !fighter.isPlayers && !isOut(fighter)),
      hasAbsent: awaitingOrders(roster, "absent").length > 0,
      rulings: rulingsView(this.orders, roster),
      whyNotResolve: this.#resolve.whyNot(),
      forecast: isJoined && !isDecided ? this.#forecast.of(matchupOf(figuresBySide(roster), roster)) : null,
      ending: showsEnding ? summaryView(fightersAtEnd(battle, roster), true) : null,
      canSettle: standingSides(roster).length === SIDES.length,
    };
  }

  protected override async _prepareContext(options: ApplicationV2.RenderOptions): Promise<BoardView> {
    const { orders } = this;
    const roster = orders.roster();
    const selected = orders.selectedIn(roster);
    const { isAiming } = orders;
    const drafts = selected.map((one) => orders.draftOf(one));
    const isHelping = selected.length > 0 && selected.every((one, index) => aimsAtAlly(one.fighter, drafts[index]!));
    const isGuarding = isHelping && !drafts.some((draft) => strikesBlow(draft!));
    const targets = orders.targetsIn(roster);
    const sides = sideViews({ roster, selected, targets, isAiming, isHelping, isGuarding, folded: orders.folded });
    // The window widens for an army.
    const width = Math.min(MOST_WIDTH, COLUMN_WIDTH * sum(sides.map(({ columns }) => columns)));
    if (width !== this.position.width && !this.minimized) options.position = { ...options.position, width };
    return {
      tabs: {},
      round: t("Round.title", { round: roundIn(orders.battle) }),
      waiting: waitingLine(orders.battle, roster),
      diceHint: computerRollsHint(),
      awaited: awaitedView(orders.battle),
      isAiming,
      isHelping,
      threats: threatsIn(roster),
      sides,
      orders: selected.length ? ordersView(orders, roster, selected) : null,
      gm: game.user.isGM ? this.#gmView(roster) : null,
    };
  }

  #pointAt(event: Event): void {
    const id =
      event.type === "pointerover" && (event.target as Element).closest<HTMLElement>("[data-fighter]")?.dataset.fighter;
    this.#stopHover?.();
    this.#stopHover = id ? hoverToken(this.orders.battle.combatants.get(id)?.token, event) : undefined;
  }

  /** Lights the row of the token that is being pointed at. */
  highlight(token: TokenDocument, isHovered: boolean): void {
    if (!isHovered && token !== this.#hoveredToken) return;
    this.#hoveredToken = isHovered ? token : null;
    const row = this.#lightHoveredRow();
    // A row that is itself being pointed at must stay under the pointer.
    if (!this.element.matches(":hover")) row?.scrollIntoView({ block: "nearest" });
  }

  #lightHoveredRow(): Element | null {
    const hovered = this.#hoveredToken?.actor;
    const id = hovered && listedIn(this.orders.battle).find(({ actor }) => actor === hovered)?.id;
    const row = id ? this.element.querySelector(`.cc-sides [data-fighter="${id}"]`) : null;
    this.element.querySelector(".cc-hovered")?.classList.remove("cc-hovered");
    row?.classList.add("cc-hovered");
    return row;
  }

  protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    this.keys.across(() => super._replaceHTML(result, content, options));
    if (this.#hoveredToken) this.#lightHoveredRow();
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    shareKeyboard(this.element);
    for (const type of ["pointerover", "pointerleave"])
      this.element.addEventListener(type, (event) => this.#pointAt(event));
    this.element.addEventListener("change", ({ target }) => {
      if (!isControl(target)) return;
      void holdValue(target, async () => {
        await attempt(() => changeField(this.orders, target));
        await this.render();
      });
    });
    // The GM may press Resolve while a field still has the focus, so what is typed is sent after a pause.
    const sendTyped = foundry.utils.debounce((box: HTMLInputElement) => {
      if (box.matches(":focus") && !fieldProblem(box)) void attempt(() => changeField(this.orders, box));
    }, TYPING_PAUSE_MS);
    this.element.addEventListener("input", ({ target }) => {
      if (isControl(target) && target.localName === "input") sendTyped(target as HTMLInputElement);
    });
    this.element.addEventListener("keydown", (event) => this.#resolve.ignoreRepeat(event));
    this.keys.listen();
  }

  protected override _onClose(options: ApplicationV2.RenderOptions): void {
    super._onClose(options);
    this.#forecast.stop();
    this.#stopHover?.();
  }
}

export function shownBoard(): BattleBoard | null {
  const board = foundry.applications.instances.get(BOARD_ID);
  return board instanceof BattleBoard && board.rendered ? board : null;
}

/** Opens the board of the battle that is being played. */
export const openBoard = (): Promise<boolean> =>
  attempt(() => {
    const battle = currentBattle() ?? refuse("noBattleYet");
    const open = foundry.applications.instances.get(BOARD_ID);
    return (open ?? new BattleBoard(battle)).render({ force: true });
  });

/** Opens the board, or for a GM with no battle to show, starts one. */
export const openBattle = (): Promise<boolean> => (currentBattle() || !game.user.isGM ? openBoard() : battleDialog());

/** The board's key closes it, or opens it with the focus on its fighters. With Shift, an open board takes the focus. */
export async function toggleBoard({ isShift }: { isShift: boolean }): Promise<void> {
  const shown = shownBoard();
  if (shown && !isShift) return void (await shown.close());
  if (!currentBattle()) await openBattle();
  if (currentBattle()) await openBoard();
  shownBoard()?.keys.focus();
}

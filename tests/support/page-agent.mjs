/**
 * Runs in each page before its own scripts. It uses only Foundry's public API, and leaves its tools on
 * `globalThis.harness`. It is sent as text, so it can refer to nothing outside itself.
 */
export function pageAgent() {
  const KINDS = ["ChatMessage", "Combat", "Scene", "Actor", "Item", "JournalEntry", "RollTable", "Macro", "Folder"];
  const storedSettings = () => game.settings.storage.get("world").contents;
  const userState = (user) => {
    const { character, hotbar, flags } = user.toObject();
    return { character, hotbar, flags };
  };
  const hookCount = () => Object.values(Hooks.events).flat().length;
  let randomUniform;
  let markedHooks;

  const harness = (globalThis.harness = {
    notices: [],
    draws: [],

    snapshot: () => ({
      ids: Object.fromEntries(KINDS.map((kind) => [kind, [...game.collections.get(kind).keys()]])),
      settings: Object.fromEntries(storedSettings().map((setting) => [setting.id, setting._source.value])),
      users: Object.fromEntries(game.users.map((user) => [user.id, userState(user)])),
      steps: game.journal.get("clanCroweHistory")?.pages.map(({ id }) => id) ?? [],
      packs: [...game.packs.keys()],
      activeScene: game.scenes.active?.id,
    }),

    /** The requests that wait for the GM, oldest first. */
    requests: () =>
      game.users.contents
        .flatMap((user) => Object.values(user.flags["clan-crowe"]?.requests ?? {}).map((json) => JSON.parse(json)))
        .sort((a, b) => a.order - b.order),

    /** Settles once no request is left for a GM who is online. */
    async quiet() {
      await game.time.sync();
      do await game.time.sync();
      while (game.users.activeGM && harness.requests().length);
    },

    /** Deletes what is new since the snapshot. Users who stay connected keep their flags, which they may be using. */
    async restore({ snapshot, staying }) {
      await harness.quiet();
      // The history of the test's steps goes first, so that setting the clock back takes none of them back.
      const history = game.journal.get("clanCroweHistory");
      const pages = history?.pages.map(({ id }) => id).filter((id) => !snapshot.steps.includes(id)) ?? [];
      if (pages.length) await history.deleteEmbeddedDocuments("JournalEntryPage", pages);
      for (const kind of KINDS) {
        const old = new Set(snapshot.ids[kind]);
        const made = [...game.collections.get(kind).keys()].filter((id) => !old.has(id));
        // The chronicle would ask before people's own words were deleted.
        if (made.length) await CONFIG[kind].documentClass.deleteDocuments(made, { clanCroweAsked: true });
        // The end of a combat gives its fighters a break, which must be written before they go.
        if (made.length && kind === "Combat") await harness.quiet();
      }
      for (const pack of game.packs.contents)
        if (!snapshot.packs.includes(pack.collection)) await pack.deleteCompendium();
      // The system brings its furthest moment into line with the clock by itself.
      for (const setting of storedSettings().filter(({ key }) => key !== "clan-crowe.lived")) {
        if (!(setting.id in snapshot.settings)) await setting.delete();
        else if (setting._source.value !== snapshot.settings[setting.id])
          await setting.update({ value: snapshot.settings[setting.id] });
      }
      await harness.quiet();
      const lived = JSON.stringify({ world: game.time.worldTime });
      const stored = game.settings.settings.has("clan-crowe.lived") && game.settings.get("clan-crowe", "lived");
      if (stored && stored !== lived) await game.settings.set("clan-crowe", "lived", lived);
      for (const user of game.users.filter(({ id }) => id in snapshot.users)) {
        const before = {
          ...snapshot.users[user.id],
          ...(staying.includes(user.name) && { flags: user.toObject().flags }),
        };
        if (JSON.stringify(before) !== JSON.stringify(userState(user)))
          await user.update(before, { diff: false, recursive: false });
      }
      await game.scenes.get(snapshot.activeScene)?.activate();
    },

    /** Notes how this page stands once it has started, for `isAsMarked`. */
    async mark() {
      await harness.quiet();
      markedHooks = hookCount();
    },

    isAsMarked: () => hookCount() === markedHooks,

    loadDice(draws) {
      randomUniform ??= CONFIG.Dice.randomUniform;
      harness.draws.push(...draws);
      CONFIG.Dice.randomUniform = () => harness.draws.shift() ?? 0.5;
    },

    /** Readies a page that stays open for the next test. */
    async reset() {
      foundry.nue.Tour.activeTour?.exit();
      for (const app of [...foundry.applications.instances.values()]) if (app.hasFrame) await app.close();
      for (const token of canvas.tokens?.placeables ?? []) {
        token.release();
        token.setTarget(false);
      }
      for (const [id, { namespace, key, scope, default: initial }] of game.settings.settings) {
        const before = harness.clientSettings[id] ?? null;
        if (scope !== "client" || localStorage.getItem(id) === before) continue;
        await game.settings.set(namespace, key, before === null ? initial : JSON.parse(before));
        if (before === null) localStorage.removeItem(id);
      }
      if (randomUniform) CONFIG.Dice.randomUniform = randomUniform;
      ui.sidebar.changeTab("chat", "primary");
      ui.notifications.clear();
      Object.assign(harness, { notices: [], draws: [] });
    },
  });

  function recordNotices() {
    const { prototype } = foundry.applications.ui.Notifications;
    const { notify } = prototype;
    prototype.notify = function (...args) {
      const notification = notify.apply(this, args);
      harness.notices.push(notification);
      return notification;
    };
  }

  addEventListener("DOMContentLoaded", () => {
    globalThis.Hooks?.once("init", recordNotices);
    if (globalThis.arrivalDraws) globalThis.Hooks?.once("init", () => harness.loadDice(globalThis.arrivalDraws));
    globalThis.Hooks?.once("setup", () =>
      Object.assign(harness, { initial: harness.snapshot(), clientSettings: { ...localStorage } }),
    );
  });
}

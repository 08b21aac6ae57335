// Doubles of other people's modules. Each starts when its module does, and refuses what its module would.

/** Runs in the page before the table does. What the doubles see is kept in `globalThis.doubles`. */
export function moduleDoubles() {
  const doubles = { animations: [] };
  const need = (isSo, what) => {
    if (!isSo) throw new Error(`A module needs ${what}.`);
  };

  /** Dice Tray 3.7: its template reads `dice` before a subclass has any fields. */
  function diceTray() {
    class Template {
      compactMode = this.dice.length < 2 && Object.keys(this.dice[0]).length < 7;
      showExtraButtons = true;
      get dice() {
        return [{ d20: { img: "icons/dice/d20black.svg" } }];
      }
    }
    Hooks.once("i18nInit", () => {
      const maps = { Template };
      Hooks.callAll("dice-calculator.keymaps", maps, Template);
      doubles.tray = new (maps[game.system.id] ?? Template)();
    });
  }

  /** Health Estimate 35.1 on Foundry 14, and 34.3 on 13, which evaluates its conditions as code. */
  function healthEstimate() {
    const isNew = game.release.generation >= 14;
    game.healthEstimate = undefined;
    Hooks.once("setup", () => {
      game.healthEstimate = isNew ? { provider: { filteredTypes: [] } } : { breakConditions: { default: "false" } };
    });
    doubles.estimate = (token) => {
      const { provider, breakConditions } = game.healthEstimate;
      const isPassedOver = isNew
        ? provider.filteredTypes.includes(token.actor.type)
        : new Function("token", `return (${breakConditions.default})`)(token);
      if (isPassedOver) return null;
      const bar = token.actor.system[game.system.primaryTokenAttribute];
      need(bar, "hit points");
      return bar.value / bar.max;
    };
  }

  function carousel() {
    const setting = { scope: "world", type: String, default: "actor" };
    Hooks.once("init", () => game.settings.register("combat-tracker-dock", "portraitImage", setting));
  }

  /** Automated Animations 7.0, which also plays any new message that names an Item. */
  function automatedAnimations() {
    Hooks.on("createChatMessage", ({ content, flags }) => {
      const { itemId, itemUuid } = flags[game.system.id] ?? {};
      if (itemId || itemUuid || /data-item-(uu)?id/.test(content)) doubles.animations.push("from a message");
    });
    globalThis.AutomatedAnimations = {
      async playAnimation(token, item, { targets = [...game.user.targets], hitTargets = [], ...options }) {
        const isDrawn = (one) => canvas.tokens.placeables.includes(one);
        need([token, ...targets, ...hitTargets].every(isDrawn) && item.name, "tokens on the canvas, and a named item");
        const [name] = [...(options.overrideNames ?? []), item.name];
        for (const target of targets) {
          const verb = !options.playOnMiss || hitTargets.includes(target) ? "hits" : "misses";
          doubles.animations.push(`${token.name} ${verb} ${target.name}: ${name} (${item.type ?? "no Item"})`);
        }
      },
    };
  }

  /** Item Piles 3.3. A transfer is prepared, then taken from its source, then made with a new id or stacked. */
  function itemPiles() {
    const { getProperty, setProperty } = foundry.utils;
    let system;
    const addSystemIntegration = (given) => {
      const texts = ["VERSION", "ACTOR_CLASS_TYPE", "ITEM_QUANTITY_ATTRIBUTE", "ITEM_PRICE_ATTRIBUTE"];
      const filters = given.ITEM_FILTERS.flatMap(({ path, filters }) => [path, filters]);
      const words = [...texts.map((key) => given[key]), ...filters, ...given.ITEM_SIMILARITIES];
      need(words.every((word) => typeof word === "string") && Actor.TYPES.includes(given.ACTOR_CLASS_TYPE), "texts");
      need(typeof given.ITEM_TRANSFORMER({}) === "object", "a transformer that gives an object");
      for (const { primary, name, abbreviation, exchangeRate, data } of given.CURRENCIES) {
        const types = [primary, name, abbreviation, exchangeRate, data.item].map((value) => typeof value);
        need(types.join() === "boolean,string,string,number,object" && abbreviation.includes("{#}"), "a currency");
      }
      system = given;
    };
    const isLike = (a, b) => system.ITEM_SIMILARITIES.every((path) => getProperty(a, path) === getProperty(b, path));
    const quantity = (data) => getProperty(data, system.ITEM_QUANTITY_ATTRIBUTE) ?? 0;
    const isBarred = (item) =>
      system.ITEM_FILTERS.some(({ path, filters }) => filters.split(",").includes(String(getProperty(item, path))));
    const setQuantity = (item, count) => item.update({ [system.ITEM_QUANTITY_ATTRIBUTE]: count });
    doubles.piles = {
      offered: (actor) => actor.items.filter((item) => !isBarred(item)).map(({ name }) => name),
      price: (item) => system.ITEM_COST_TRANSFORMER(item),
      money: (actor) => quantity(actor.items.find((item) => isLike(item.toObject(), system.CURRENCIES[0].data.item))),
      async transfer(item, receiver, count = 1) {
        need(!isBarred(item), "an Item that is not filtered out");
        const data = await system.ITEM_TRANSFORMER(item.toObject());
        setProperty(data, system.ITEM_QUANTITY_ATTRIBUTE, count);
        const held = receiver.items.find((one) => one.id === data._id || isLike(one.toObject(), data));
        await (quantity(item) > count ? setQuantity(item, quantity(item) - count) : item.delete());
        const stacks = held && (quantity(held) > 1 || !system.UNSTACKABLE_ITEM_TYPES.includes(held.type));
        if (stacks) await setQuantity(held, quantity(held) + count);
        else await receiver.createEmbeddedDocuments("Item", [{ ...data, _id: null }]);
      },
    };
    Hooks.once("init", () => (game.itempiles = { API: { addSystemIntegration } }));
    Hooks.once("ready", () => Hooks.callAll("item-piles-ready"));
  }

  const modules = {
    "dice-calculator": diceTray,
    healthEstimate,
    "combat-tracker-dock": carousel,
    autoanimations: automatedAnimations,
    "item-piles": itemPiles,
  };
  Object.defineProperty(globalThis, "game", {
    configurable: true,
    set(value) {
      Object.defineProperty(globalThis, "game", { value, writable: true });
      globalThis.doubles = doubles;
      for (const [id, start] of Object.entries(modules)) {
        game.modules.set(id, { id, active: true });
        start();
      }
    },
  });
}

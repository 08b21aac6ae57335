import { registerHelpers } from "./applications/templates.mjs";
import { CompendiumCollection } from "./documents/compendium.mjs";
import { receiveWrite } from "./documents/receive.mjs";
import { createGame, setUpGame } from "./game.mjs";
import { defineGlobals } from "./globals.mjs";
import { connect } from "./socket.mjs";
import { removeSecureContextApis } from "./strictness.mjs";
import { extendPrimitives } from "./utils.mjs";

function presence(active, userId) {
  const user = game.users.get(userId);
  if (!user) return;
  user.active = active;
  ui.players.render();
  Hooks.callAll("userConnected", user, active);
}

removeSecureContextApis();
extendPrimitives();
defineGlobals();
registerHelpers();
globalThis.game = createGame(document.documentElement.dataset.user);

const handlers = {
  write: receiveWrite,
  pack: CompendiumCollection._receive,
  presence,
  time() {},
  template: (code) => code,
  files: (answer) => answer,
};
connect(game.userId, handlers, async (world, catchUp) => {
  await setUpGame(world);
  catchUp();
  game.ready = true;
  Hooks.callAll("ready");
});

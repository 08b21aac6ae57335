const pending = new Map();
let socket;
let lastRequestId = 0;

function handle(handlers, { event, payload, userId, requestId, error }) {
  const waiting = pending.get(requestId);
  pending.delete(requestId);
  if (error) {
    ui.notifications.error(foundry.utils.escapeHTML(error));
    return waiting.reject(new Error(error));
  }
  try {
    const result = handlers[event](payload, userId);
    waiting?.resolve(result);
  } catch (failure) {
    waiting?.reject(failure);
    reportError(failure);
  }
}

/**
 * The first message is the world. Later ones wait until `onWorld` calls its second argument, and keep their order.
 * Templates do not wait, since setting up needs them.
 * @type {(userId: string, handlers: Record<string, Function>, onWorld: (world: any, catchUp: Function) => void) => void}
 */
export function connect(userId, handlers, onWorld) {
  let backlog = [];
  const catchUp = () => {
    for (const message of backlog) handle(handlers, message);
    backlog = null;
  };
  socket = new WebSocket(`ws://${location.host}/?user=${userId}`);
  socket.addEventListener("message", ({ data }) => {
    const message = JSON.parse(data);
    if (message.event === "world") onWorld(message.payload, catchUp);
    else if (backlog && message.event !== "template") backlog.push(message);
    else handle(handlers, message);
  });
  socket.addEventListener("close", () => {
    ui.notifications.warn("The practice table has stopped. Start it again, then reload.", { permanent: true });
  });
}

/** @type {(event: string, payload: object) => Promise<any>} Resolves once this client has applied the answer. */
export function request(event, payload) {
  return new Promise((resolve, reject) => {
    socket.send(JSON.stringify({ event, payload, requestId: ++lastRequestId }));
    pending.set(lastRequestId, { resolve, reject });
  });
}

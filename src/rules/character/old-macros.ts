// Hotbar macros that earlier releases wrote called the dialogs of a single exchange, which never declare.

const OLD_CALL = /^((?:if \(weapon\) )?await game\.system\.api\.dialogs\.)(attack|move)\(\{ (.*) \}\);$/gm;

/** How each release passed the Shift key to a weapon's dialog or a move's, and what stands for that now. */
const SHIFT_ARGUMENTS: Record<string, [old: RegExp, now: string][]> = {
  attack: [
    [/, skip: shift$/, ", shift"],
    [/^(attacker: weapon\.actor, weapon), skip$/, "$1, shift: skip"],
    [/^skip: event\?\.shiftKey,/, "shift: event?.shiftKey,"],
  ],
  move: [[/, skip: !shift$/, ", shift"]],
};

/** The macro's command, with each such call made to do what a click on the sheet does. Anything else is left as it is. */
export const declaringCommand = (command: string): string =>
  command.replace(OLD_CALL, (line, head: string, dialog: string, options: string) => {
    const [old, now] = SHIFT_ARGUMENTS[dialog]!.find(([pattern]) => pattern.test(options)) ?? [];
    if (!old || !command.includes("event?.shiftKey")) return line;
    return `${head}${dialog === "move" ? "clickMove" : "clickWeapon"}({ ${options.replace(old, now!)} });`;
  });

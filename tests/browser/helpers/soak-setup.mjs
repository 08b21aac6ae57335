// The world in which the random play starts. The function is sent to a page as text, so it refers to nothing outside itself.

/** Gives the players artifacts, cattle and moves, and forms two bands. With `hasTracker`, a plain combat is running. */
export async function equipForSoak(hasTracker) {
  const { api, actor } = fight;
  const skills = ["Crafts", "Lore", "Occult"].map((name) => ({ name, type: "skill", system: { level: 3 } }));
  const artifact = (name, system) => ({
    name,
    type: "artifact",
    system: { approval: "granted", workshop: "firstAge", design: { route: "scratch" }, ...system },
  });
  const features = { oil: { kind: "maintenance", name: "Oiling" } };
  const stalled = { stalled: { kind: "roll", task: "construction", ending: "stall" } };
  const artifacts = [
    artifact("Torc", { power: 2, usefulness: 2 }),
    artifact("Horn", { features }),
    artifact("Cauldron", { log: stalled, components: 2 }),
    artifact("Ring", { features, readyMade: true }),
  ];
  const cattle = { name: "Cattle", type: "gear", system: { quantity: 5 } };
  const ash = { name: "Ash", type: "component" };
  for (const hero of ["Niamh", "Bran"].map(actor)) {
    await hero.update({ "system.attributes.intelligence": 3, "system.scale.woundsPerBox": 2 });
    await hero.createEmbeddedDocuments("Item", [
      ...skills,
      ...artifacts,
      cattle,
      ash,
      { name: "Pride", type: "passion" },
    ]);
    await api.setAsideComponent(hero.items.getName("Horn"), hero.items.getName("Ash"));
    const [weapon] = hero.itemTypes.weapon;
    await api.addMove(weapon, { name: "Rend", condition: "bleeding", uses: 2, per: "day", passion: 1 });
    const ward = { aim: "ally", against: "difficulty", does: "condition", condition: "warded" };
    await api.addMove(weapon, { name: "Ward", ...ward, uses: 3 });
  }
  await actor("Raider 1").update({ "system.breaks": "hurt" });
  await actor("Raider 2").update({ system: { troop: 3, breaks: "half" } });
  await actor("Giant").update({ system: { actions: 2, leader: true } });
  await api.addMove(actor("Giant").itemTypes.weapon[0], {
    name: "Sweep",
    reach: 2,
    windUp: true,
    uses: 2,
    manoeuvre: 1,
  });
  const band = await api.formBand({ name: "Crows", members: [actor("Niamh")] });
  await api.formBand({ name: "Ravens", members: [actor("Bran")] });
  for (const hero of ["Niamh", "Bran"].map(actor))
    await api.planDowntime(hero, { activity: "craft", project: hero.items.getName("Horn") });
  for (const holder of [band, actor("Raider 1")]) await holder.createEmbeddedDocuments("Item", [cattle]);
  if (!hasTracker) return;
  const combatants = ["Bran", "Raider 3"]
    .map(fight.token)
    .map(({ id, actorId, parent }) => ({ tokenId: id, actorId, sceneId: parent.id }));
  await (await Combat.create({ active: true, combatants })).startCombat();
}

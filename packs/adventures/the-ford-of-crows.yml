name: The Ford of Crows
img: systems/clan-crowe/assets/ford.svg
caption: <p>One evening for up to four players, with nothing to prepare.</p>
description: >-
  <p>Hungry men have come for the cattle of Clan Crowe, and something hungrier is behind them. There is a parley, an
  ambush, a winter at the forge, and a Giant.</p> <p>This adds a scene, four ready Chosen, two encounters and a short guide
  for the GM.</p>

folders:
  - { _id: fordWarBand00000, name: The War Band, type: Actor, color: "#24483a", sort: 1000 }
  - { _id: fordFoes00000000, name: Foes at the Ford, type: Actor, color: "#4a1a16", sort: 2000 }
  - { _id: fordEncounters00, name: Fights at the Ford, type: Item, color: "#4a1a16", sort: 1000 }

# Every player owns every Chosen, so that anyone can pick one up.
actors:
  - { $from: chosen/brannoc, folder: fordWarBand00000, ownership: { default: 3 } }
  - { $from: chosen/niamh, folder: fordWarBand00000, ownership: { default: 3 } }
  - { $from: chosen/fintan, folder: fordWarBand00000, ownership: { default: 3 } }
  - { $from: chosen/gobnait, folder: fordWarBand00000, ownership: { default: 3 } }
  - { $from: foes/raider, folder: fordFoes00000000 }
  # He is linked, so that his encounter reveals the token that waits on the map.
  - { $from: foes/giant, folder: fordFoes00000000, prototypeToken: { actorLink: true } }
  - _id: clanCroweWarBand
    name: Clan Crowe
    type: band
    img: &banner systems/clan-crowe/assets/tokens/band.svg
    folder: fordWarBand00000
    ownership: { default: 2 }
    prototypeToken:
      name: Clan Crowe
      texture: { src: *banner }
      actorLink: true
      disposition: 1
      sight: { enabled: true }
      bar1: { attribute: null }
    system:
      members:
        - Actor.$id:chosen/brannoc
        - Actor.$id:chosen/niamh
        - Actor.$id:chosen/fintan
        - Actor.$id:chosen/gobnait
      workshop: basic
      notes: <p>Four of the Chosen who share one fire, one forge and whatever they bring home.</p>
    items:
      - name: Milk Cow
        type: gear
        img: systems/clan-crowe/icons/cow.svg
        flags: { clan-crowe: { cattle: 1 } }
        system: { quantity: 12, description: <p>All other wealth is measured against her.</p> }
      - name: Silver Arm-Ring
        type: gear
        img: systems/clan-crowe/icons/ring.svg
        flags: { clan-crowe: { cattle: 2 } }
        system: { quantity: 3, description: <p>Enough to thank a poet or to mend an insult.</p> }

items:
  - _id: fordAmbush000000
    name: Ambush at the Stones
    type: encounter
    img: systems/clan-crowe/icons/dolmen.svg
    folder: fordEncounters00
    sort: 100000
    system:
      description: >-
        <p>The Cattle Lord is Lorcán, and his men lose heart without him. If the band was warned, choose <strong>No
        ambush</strong> before you start.</p>
      foes:
        - { uuid: "Compendium.clan-crowe.foes.Actor.$id:foes/cattle-lord", name: Cattle Lord, count: 1 }
        - { uuid: "Compendium.clan-crowe.foes.Actor.$id:foes/hired-spear", name: Hired Spear, count: 2 }
        - { uuid: "Compendium.clan-crowe.foes.Actor.$id:foes/hill-slinger", name: Hill Slinger, count: 1, hidden: true }
      ambush: foes
      spoils:
        - { uuid: "Compendium.clan-crowe.components.Item.$id:components/barrow-gold", name: Barrow Gold, count: 1 }
      award: { experience: 3, passion: 1 }
  - _id: fordGiant0000000
    name: The Giant at the Ford
    type: encounter
    img: systems/clan-crowe/icons/giant.svg
    folder: fordEncounters00
    sort: 200000
    system:
      description: >-
        <p>The first wound from Giant-Biter leaves him Frightened, and he yields to its bearer once he is Very Hurt.
        Against plain iron he fights to the end.</p>
      foes:
        - { uuid: "Actor.$id:foes/giant", name: Giant, count: 1 }
      award: { experience: 4, passion: 2 }

scenes:
  - _id: fordOfCrowsScene
    name: The Ford of Crows
    navigation: true
    width: 1400
    height: 1000
    padding: 0
    background: { src: systems/clan-crowe/assets/ford.svg }
    backgroundColor: "#14231d"
    grid: { type: 1, size: 100, distance: 2, units: m }
    tokenVision: false
    tokens:
      - &chosen
        name: Brannoc
        actorId: $id:chosen/brannoc
        texture: { src: systems/clan-crowe/assets/tokens/brannoc.svg }
        x: 600
        y: 400
        actorLink: true
        disposition: 1
        displayName: 50
        displayBars: 50
        lockRotation: true
        sight: { enabled: true }
        bar1: { attribute: vitality }
      - <<: *chosen
        name: Niamh
        actorId: $id:chosen/niamh
        texture: { src: systems/clan-crowe/assets/tokens/niamh.svg }
        x: 500
        y: 600
      - <<: *chosen
        name: Fintan
        actorId: $id:chosen/fintan
        texture: { src: systems/clan-crowe/assets/tokens/fintan.svg }
        x: 400
        y: 300
      - <<: *chosen
        name: Gobnait
        actorId: $id:chosen/gobnait
        texture: { src: systems/clan-crowe/assets/tokens/gobnait.svg }
        x: 300
        y: 600
      - &raider
        name: Old Raider
        actorId: $id:foes/raider
        texture: { src: systems/clan-crowe/assets/tokens/raider.svg }
        x: 700
        y: 400
        actorLink: false
        disposition: -1
        displayName: 50
        displayBars: 50
        lockRotation: true
        bar1: { attribute: vitality }
      - { <<: *raider, name: Tall Raider, x: 800, y: 600 }
      - { <<: *raider, name: Young Raider, x: 900, y: 400 }
      - <<: *raider
        name: Giant
        actorId: $id:foes/giant
        texture: { src: systems/clan-crowe/assets/tokens/giant.svg }
        x: 1100
        y: 600
        width: 2
        height: 2
        actorLink: true
        hidden: true

journal:
  - _id: fordOfCrowsGuide
    name: Running the Ford of Crows
    pages:
      - _id: oIh445BqY91EG8zS
        name: Before you begin
        type: text
        sort: 100000
        text:
          format: 1
          content: >-
            <p><strong>What only you know.</strong> A Giant has eaten the herds of Lorcán, the lord across the river. He
            wants twelve more cows by midwinter, or he will start on the people. Clan Crowe has exactly twelve.</p>
            <p>Allow three hours: half an hour each for the parley and the forge, and an hour for each battle. Read the
            quoted lines aloud. A button that names a trait rolls it for the tokens that you have selected.</p>
            <p>Have each player pick a Chosen, and share out any that are left. Their notes say how to fight with
            them.</p>
            <ul><li>@UUID[Actor.$id:chosen/brannoc]{Brannoc the Red} hits hardest.</li>
            <li>@UUID[Actor.$id:chosen/niamh]{Niamh Swiftspear} hits first.</li>
            <li>@UUID[Actor.$id:chosen/fintan]{Fintan of the Mists} has a sling, a little magic and the healer's
            bag.</li>
            <li>@UUID[Actor.$id:chosen/gobnait]{Gobnait the Smith} has a spear half made.</li></ul>
            <p>You need not learn @UUID[Compendium.clan-crowe.rules.JournalEntry.$id:rules/the-rules]{the rules} first:
            every card shows its working. To try a fight at once, go to
            @UUID[JournalEntry.fordOfCrowsGuide.JournalEntryPage.uBVy3AbsnjxsFmMK]{If it comes to blows}.</p>
      - _id: fordParley000000
        name: The parley
        type: text
        sort: 200000
        text:
          format: 1
          content: >-
            <blockquote><p>The crows came first, as they do. Now there are three strangers on the far bank, counting
            your cattle aloud. The oldest steps into the water. “Twelve,” he says. “That will do
            nicely.”</p></blockquote>
            <p>The <strong>Old Raider</strong> is ashamed, and hides it with manners. The <strong>Tall Raider</strong>
            wants someone to hit. The <strong>Young Raider</strong> keeps looking back at the hills, where his sisters
            are.</p>
            <p>Let each Chosen speak, and then roll once. A gift from the band's hoard is a success with no roll.</p>
            <ul><li>[[/trait Awareness Fair]] to see that they have not eaten for days.</li>
            <li>[[/trait Law Fair]] to name the fine for a raid in harvest time.</li>
            <li>[[/trait Persuasion Fair]] to ask what they are afraid of.</li>
            <li>[[/trait Intimidation Fair]] to tell what became of the last three.</li></ul>
            <p><strong>Three successes or more:</strong> they tell of the Giant and go home. The youngest lags behind to
            whisper, “If Lorcán asks you to the stones, look behind them.” The band is <strong>warned</strong>.</p>
            <p><strong>Two:</strong> they tell of the Giant and go home.</p>
            <p><strong>Fewer:</strong> the tall one throws his javelin, and
            @UUID[JournalEntry.fordOfCrowsGuide.JournalEntryPage.uBVy3AbsnjxsFmMK]{it comes to blows}. Otherwise delete
            their tokens, and go on to @UUID[JournalEntry.fordOfCrowsGuide.JournalEntryPage.fordAmbushPage00]{the
            ambush}.</p>
      - _id: uBVy3AbsnjxsFmMK
        name: If it comes to blows
        type: text
        sort: 300000
        text:
          format: 1
          content: >-
            <p>The band can hardly lose this, so use it to learn the board.</p>
            <ol><li><strong>Press B</strong>, and confirm the two sides. The battle board opens for everyone.</li>
            <li><strong>The players declare.</strong> Each clicks their Chosen, presses Attack, and clicks a
            raider.</li>
            <li>Press <strong>Declare NPCs</strong>, and then <strong>Resolve</strong>. Every blow falls, and one card
            tells the round. Declarations stand, so only those whose foe is down need choose again.</li>
            <li>Press <strong>End the fight</strong>, or the flag if some still stand, and then <strong>Spoils</strong>
            on its card.</li></ol>
            <p>Anyone who attacks has only a reflex, so it pays to Defend when outnumbered. When a Chosen is Hurt, a
            Passion Point lifts the penalty. Whoever charges over the slick stones rolls [[/trait Athletics Fair]], or
            takes [[/wound 1]]{a Scratch}.</p>
            <p>The last @UUID[Actor.$id:foes/raider]{Raider} able to speak tells of the Giant, and gives no warning. Let
            Fintan <strong>Tend</strong> the wounded, who must fight again at dawn, and delete the raiders' tokens.</p>
      - _id: fordAmbushPage00
        name: The ambush
        type: text
        sort: 400000
        text:
          format: 1
          content: >-
            <blockquote><p>Lorcán sends a boy with an apology: come to the standing stones at dawn, and be paid for the
            insult. He is there before you, in a fine mail shirt, with his arms spread wide. There are no crows on the
            stones. Something has put them up.</p></blockquote>
            <ol><li>Have the players move their tokens over the ford, to the path below the stones.</li>
            <li>Open @UUID[Item.fordAmbush000000]{Ambush at the Stones}. It shows the band's chance as they are now:
            unhurt, about three in four. If they were warned, choose <strong>No ambush</strong>. If they are battered,
            take away a Hired Spear.</li>
            <li>Move this guide off the map. Press <strong>Place</strong>, click among the stones, and press
            <strong>Start</strong>. Whoever fails to notice loses the first round.</li>
            <li>The players declare. Press <strong>Declare NPCs</strong> and <strong>Resolve</strong>, round by
            round.</li></ol>
            <p>Lorcán is the Cattle Lord. His Hired Spears lose heart once he falls or runs, so let the players see them
            look to him. For a harder fight, have one Guard him while he uses Promise Cattle. The slinger is hidden:
            reveal him on the board when someone makes [[/trait Awareness Good]], or after his second stone.</p>
            <p><strong>If the band wins,</strong> press <strong>End the fight</strong>, and then <strong>Spoils</strong>
            and <strong>Award</strong> on its card. Lorcán, or his widow, buys peace with the loan of a king's forge,
            and the grave gold that the Giant would not eat.</p>
            <p><strong>If it loses,</strong> Lorcán leaves them alive and takes the cows. The Giant finds them thin, and
            asks where they came from.
            Either way, delete his men's tokens and his own.</p>
      - _id: 9lCRnSsa58UTB4wK
        name: A winter at the forge
        type: text
        sort: 500000
        text:
          format: 1
          content: >-
            <blockquote><p>The snow comes early. Each night the footsteps in the hills are a little nearer, and each
            night the unfinished spearhead hums on the anvil in answer.</p></blockquote>
            <p>Midwinter is ten weeks away. Gobnait's spear,
            @UUID[Actor.$id:chosen/gobnait.Item.giantBiter000000]{Giant-Biter}, has 12 of the 25 successes that it
            needs. If the band won the forge, choose <strong>A king's forge</strong> in the spear's Tools step.</p>
            <ol><li>Open @UUID[Actor.clanCroweWarBand]{Clan Crowe}, type 4 beside Weeks, and press <strong>Grant the
            weeks</strong>. These go on mending, so everyone chooses Rest. Press <strong>Pass 4 weeks</strong>.</li>
            <li>Grant the other 6. Gobnait crafts, and has time for three rolls. Alone at her own forge she finishes
            about three times in five. Helpers and a better forge raise that. Ask each player for one moment from their
            winter.</li>
            <li>Press <strong>Pass 6 weeks</strong>. One card tells how it went.</li>
            <li>On the finished spear's Use tab, Gobnait presses <strong>Give it away</strong>. Niamh opens it on her
            own sheet, presses <strong>Attune</strong>, and presses <strong>Stowed</strong> to take it in hand.</li></ol>
            <p>If it is not ready, the Giant comes all the same. He will wait two more weeks for the price of six
            cows.</p>
      - _id: 7RDSW5nNgNJthxVI
        name: The Giant
        type: text
        sort: 600000
        text:
          format: 1
          content: >-
            <blockquote><p>On the longest night the crows leave the ford all at once. Beyond the river, something that
            you had taken for a hill stands up, and shakes off the snow. “I was promised twelve,” it
            says.</p></blockquote>
            <p>He is vain, and slow of speech. Whoever praises him with [[/trait Poetry Good]] hears his one worry: he
            has dreamt of a spear that sings.</p>
            <p>Open @UUID[Item.fordGiant0000000]{The Giant at the Ford}, and press <strong>Start</strong>. He has two
            actions, and nobody can Parry him or Clash with him. When he winds up <strong>Sweep</strong>, the players
            see whom it is meant for. Those should Defend while the rest attack.</p>
            <p><strong>Without the spear</strong> he fights to the end, and the band wins a little more often than
            not.</p>
            <p><strong>With the spear</strong> they win seven times in ten by blows alone, and he knows its song. When
            it first wounds him, select his token and press [[/condition Frightened]]. Once he is Very Hurt, have him
            Yield to its bearer.</p>
            <p>Press <strong>End the fight</strong>, <strong>Spoils</strong> and <strong>Award</strong>. Living or dead,
            he gives up a tooth, and Gobnait will know what to do with it. If the band falls, he takes the herd and
            leaves them in the snow, with a vengeance to plan.</p>
            <blockquote><p>By morning the crows are back on the stones, and someone in the hall has already made the
            first verse.</p></blockquote>
            <p>If time is short, settle it with one
            @UUID[Compendium.clan-crowe.macros.Macro.$id:macros/story-element]{Story Element}: the war band against
            Great, or against Good with the spear.</p>

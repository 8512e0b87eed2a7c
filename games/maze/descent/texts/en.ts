export const descent = {
  name: 'Descent',
  about: 'Fifteen floors down, by lantern light',
  goal: 'Bring the Sunstone out before the lantern dies. Treasure scores once it is down the stairs, or buys relics.',
  start: 'Light the lantern',
  daily: 'Daily descent',
  key: 'Key or code',
  badKey: 'Type a key of 1 to {{most}} characters, or paste a code.',
  best: 'Your best',
  today: 'Today',
  waiting: 'Continue · {{time}}',
  floor: 'Floor {{depth}}',
  places: {
    classic: 'The Crypt',
    prim: 'The Geode',
    kruskal: 'The Cistern',
    backtracker: 'The Roots',
    wilson: 'The Furnace',
  },
  banked: '+{{points}} brought down',
  light: '+{{seconds}} s of light',
  drunk: '−{{seconds}} s of light',
  omens: { one: 'Something hunts here.', two: 'Now there are two.' },
  heading: 'The light went out on floor {{depth}}',
  wonHeading: 'You brought the Sunstone out',
  wonAndOn: 'A win, and on to floor {{depth}}',
  brokenHeading: 'The lantern broke on floor {{depth}}',
  atRank: '{{name}}, rank {{rank}}',
  endless: 'Descent without end',
  hud: { floor: 'Floor', light: 'Light', score: 'Score', carried: 'Carried' },
  keys: { lure: 'Lure', shutter: 'Hide the light', pick: 'Pick' },
  tutorial: {
    lure: 'Drop a lure as you run, or stand and throw it',
    sealed: 'The stairs are sealed. Follow the white glow to each seal',
    fragile: 'One more bite will break the lantern',
    move: 'Follow the blue glow to the stairs',
    carry: 'Treasure scores once it is down the stairs',
    dig: 'Break this wall',
    flee: 'It has found you. Run, and turn corners!',
    low: 'The lantern is low. Find oil, or the stairs',
  },
  result: {
    spent: 'Spent on relics',
    opened: 'Unlocked: rank {{rank}}',
    chart: 'Your way down, three floors to a column',
    treasures: 'Treasures',
    bites: 'Bites',
    lost: 'Lost in the dark',
    time: 'Time',
  },
  finds: {
    lure: {
      name: 'Lure',
      effect: 'Rings and shines, and draws creatures to it',
    },
    pane: {
      name: 'Pane',
      effect: 'Mends one crack in the lantern',
    },
    seal: {
      name: 'Seal',
      effect: 'The stairs open once every seal is taken',
    },
    prize: {
      name: 'Sunstone',
      effect: 'Lies on the last floor. Taking it starts a chase',
    },
    oil: { name: 'Oil', effect: '{{seconds}} more seconds of light' },
    coins: { name: 'Coins', effect: '{{points}} points, times the floor' },
    gem: { name: 'Gem', effect: '{{points}} points, times the floor' },
    chest: { name: 'Chest', effect: '{{points}} points, times the floor. Its lid is loud' },
    map: { name: 'Map', effect: 'A glimpse of the whole floor' },
    compass: { name: 'Compass', effect: 'Marks the shortest way to these stairs' },
    pick: { name: 'Pick', effect: 'Breaks one wall, loudly' },
  },
  setPieces: {
    tomb: {
      name: 'The Tomb',
      omen: 'Each seal wakes a sleeper.',
    },
    swarm: {
      name: 'The Swarm',
      omen: 'Each seal lights every crystal, and wakes a moth.',
    },
    flood: {
      name: 'The Flood',
      omen: 'Each seal lets in more water.',
    },
    garden: {
      name: 'The Garden',
      omen: 'The seals lie among jaws. Each closes every root.',
    },
    forge: {
      name: 'The Forge',
      omen: 'Take the Sunstone, and run.',
    },
  },
  features: {
    brazier: {
      name: 'Braziers',
      effect: 'Walk over a brazier to light it. Nothing crosses the fire',
    },
    crystal: {
      name: 'Crystals',
      effect: 'Your light makes a crystal flare. It reveals the floor, and gives you away',
    },
    water: {
      name: 'Water',
      effect: 'Water carries your steps far. Hide the light to wade quietly',
    },
    roots: {
      name: 'Roots',
      effect: 'Roots close behind you for a while, and stop whatever follows',
    },
    vent: {
      name: 'Vents',
      effect: 'A vent fills an open lantern, and shows you to everything',
    },
  },
  creatures: {
    hunter: {
      name: 'Hunter',
      effect: 'A hunter sees your light and hears your steps. Hide, and step aside',
    },
    moth: {
      name: 'Moth',
      effect: 'Moths drink light, and cannot touch a hidden one',
    },
    eel: {
      name: 'Eel',
      effect: 'An eel is blind and hears well. It is fast only in water',
    },
    snapper: {
      name: 'Snapper',
      effect: 'Light opens a snapper. Creep over it in the dark',
    },
    ram: {
      name: 'Ram',
      effect: 'A ram charges at light, straight through a wall. Leave its lane',
    },
    warden: {
      name: 'Warden',
      effect: 'The Warden always knows where you are. Run for the way out!',
    },
  },
  relics: {
    felt: {
      name: 'Felt Boots',
      effect: 'Your steps on dry ground are silent.',
    },
    sandals: {
      name: 'Winged Sandals',
      effect: 'You walk faster, but are heard from farther off.',
    },
    paw: {
      name: 'Cat’s Paw',
      effect: 'You creep nearly as fast as you walk.',
    },
    hare: {
      name: 'Hare’s Heart',
      effect: 'You sprint while something hunts you.',
    },
    stilts: {
      name: 'Stilts',
      effect: 'No splashes, and no snapper reaches you, but you are slower.',
    },
    mattock: {
      name: 'Golden Mattock',
      effect: 'A pick on every floor, and you dig silently.',
    },
    lens: {
      name: 'Lens',
      effect: 'Your light carries farther, but is seen from farther off.',
    },
    owl: {
      name: 'Owl’s Eye',
      effect: 'You see well with the light hidden.',
    },
    lodestone: {
      name: 'Lodestone',
      effect: 'Arrows mark the shortest way on every floor.',
    },
    chart: {
      name: 'Old Chart',
      effect: 'Every floor begins with a glimpse of its map.',
    },
    conch: {
      name: 'Conch',
      effect: 'You notice creatures and finds twice as far off.',
    },
    smoke: {
      name: 'Smoked Glass',
      effect: 'Creatures see your light half as far, but it is dimmer.',
    },
    cloak: {
      name: 'Stone Cloak',
      effect: 'Stand still with the light hidden, and only the Warden can bite.',
    },
    wick: {
      name: 'Slow Wick',
      effect: 'A hidden light burns half as fast.',
    },
    pouch: {
      name: 'Bell Pouch',
      effect: 'A lure on every floor.',
    },
    thorns: {
      name: 'Thorn Collar',
      effect: 'After a bite, creatures keep away three seconds longer.',
    },
    cage: {
      name: 'Iron Cage',
      effect: 'One more pane, but you are slower.',
    },
    idol: {
      name: 'Greedy Idol',
      effect: 'Treasure is worth half as much again, but rings out when taken.',
    },
  },
  camp: {
    heading: 'The pedlar’s fire',
    price: '−{{points}} points',
    tooDear: 'Needs {{points}} points',
    choose: 'Choose',
    take: 'Take',
  },
  answers: {
    none: {
      name: 'Walk on',
      effect: 'Keep your treasure as score.',
    },
    home: {
      name: 'Go home',
      effect: 'End the run with your score.',
    },
    on: {
      name: 'Go down again',
      effect: 'Harder floors, for points. The win stays yours.',
    },
  },
  ranks: {
    first: 'Bring out the Sunstone to open the next rank.',
    second: 'A camp mends only two panes.',
    third: 'As rank 2, and floors give less light.',
    fourth: 'As rank 3, and creatures are quicker.',
    fifth: 'As rank 4, with one more hunter.',
  },
  news: {
    dark: 'The light is gone',
    broken: 'The lantern is broken',
    cracked: 'A pane cracks',
    unsealed: 'The way is open',
    dawn: 'Daylight',
  },
  help: {
    regions: 'Five regions, each with a rule',
    relics: 'Relics',
    camp: 'After each region a pedlar mends the lantern, and sells one of three relics. What you pay comes off your score.',
    lure: 'To leave a lure behind as you walk, or throw it while you stand, press:',
    light:
      'Each floor gives enough light for its direct way, and what you save comes along. All else lies off that way, and glints in the dark.',
    finds: 'What lies in the dark',
    hunterTitle: 'What lives there',
    hunter:
      'Rings show a creature’s steps through the walls, and turn red when it is after you. A bite cracks one of the lantern’s five panes, and the last ends the run. Lead one kind of creature into another: the loser is knocked out, and drops a gem.',
    hide: 'With the light hidden you are slow and silent, and it does not search dead ends. Hold:',
    dig: 'To use a pick, face a wall and press:',
    pad: 'The stick or the D-pad moves. A hides the light while it is held, RB swings the pick, X uses a lure, and Start pauses.',
  },
};

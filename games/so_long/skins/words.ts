/** What a picture or a letter may be for. Every kind of enemy that moves is an `enemy` here. */
export const ROLES = [
  'hero',
  'floor',
  'wall',
  'gem',
  'exit',
  'enemy',
  'trap',
  'ice',
  'key',
  'gate',
  'box',
  'portal',
] as const;
export type Role = (typeof ROLES)[number];

/**
 * In the languages of 42's campuses. `names` say what a thing is for, and `things` are what often serves for it.
 * A word that ends in `-` is a beginning; any other must match whole, or "sol" would be found in "soldier".
 */
const VOCABULARY: Readonly<Record<Role, { readonly names: string; readonly things?: string }>> = {
  hero: {
    names:
      'player- hero- charac- chara char perso- jogador joueur jugador giocatore spieler oyuncu avatar plr ply pl protag- игрок геро-',
    things:
      'play pac pacman cat knight ninja wizard mage witch link mario sonic kirby ship duck frog dino dog fox rabbit bunny mouse penguin monkey bird bee robot man boy girl idle me user main',
  },
  floor: {
    names: 'floor- ground empty space chao piso sol suelo pavimento boden zemin flr пол',
    things:
      'background backg- bg bkg back grass- tile sand water sea dirt path road land terrain base field free void black fond fundo fondo grama herbe фон',
  },
  wall: {
    names: 'wall- parede mur muro pared wand duvar obstac- стен-',
    things: 'tile tree rock brick block stone border fence bush barrier corner arbre arvore arbol',
  },
  gem: {
    names: 'collec- colec- colet- collet- coll col item loot pickup consum-',
    things:
      'coin gem diamond food treasure key star potion apple fruit carrot cherry banana egg fish cheese gold money penny ring ball pokeball crystal chest flask candy cookie meat bone mushroom flower dot pacdot orb rupee object obj moeda moneda piece монет-',
  },
  exit: {
    names: 'exit- saida sortie salida uscita ausgang cikis выход',
    things:
      'door- porta porte puerta portal gate stair ladder trapdoor hatch hole house home flag goal finish escape end двер-',
  },
  enemy: {
    names:
      'enem- ennem- enmy inimig- nemic- foe mob monst- villain- villan- vilao patrol- chaser hunter wanderer npc boss враг-',
    things:
      'ghost zombie slime skel- skull goblin orc demon devil bat spider snake wolf fox dog shark guard police alien bad evil killer',
  },
  trap: {
    names: 'trap spike hazard danger armadilha piege trampa ловуш-',
    things: 'fire flame lava bomb mine poison saw',
  },
  ice: { names: 'ice gelo glace hielo' },
  key: { names: '', things: 'key chave clef llave ключ' },
  gate: { names: '', things: 'gate portao grille' },
  box: { names: '', things: 'box crate caixa caisse caja ящик' },
  portal: { names: 'teleport- warp', things: 'portal' },
};

/** A test for any word of a list that is written as the vocabulary's are. */
export function anyOf(list: string): (word: string) => boolean {
  const forms = list.split(' ').map((word) => (word.endsWith('-') ? `${word.slice(0, -1)}.*` : `${word}s?`));
  const pattern = new RegExp(`^(?:${forms.join('|')})$`);
  return (word) => list !== '' && pattern.test(word);
}

const TESTS = ROLES.map((role) => [VOCABULARY[role].names, VOCABULARY[role].things ?? ''].map(anyOf));
const THING_STRENGTH = 0.5;
/** Of `player_on_exit` or `ghost_idle`, the first such word tells what is pictured. */
const LATER_WORD = 0.6;

/** A project repeats a few hundred words many times over. */
const MOST_REMEMBERED = 5000;
const remembered = new Map<string, readonly number[]>();

/** How strongly a word names each role, in their order. */
function strengthsOf(word: string): readonly number[] {
  let strengths = remembered.get(word);
  if (!strengths) {
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    strengths = TESTS.map(([isName, isThing]) => (isName!(word) ? 1 : isThing!(word) ? THING_STRENGTH : 0));
    remembered.set(word, strengths);
  }
  return strengths;
}

/** How strongly some words name a role, from 0 to 1. */
export function naming(words: readonly string[], role: Role): number {
  const strengths = words.map((word) => strengthsOf(word)[ROLES.indexOf(role)]!);
  const best = Math.max(0, ...strengths);
  if (best === 0) return 0;
  const earlier = words.slice(0, strengths.indexOf(best));
  return earlier.some((word) => Math.max(...strengthsOf(word)) >= best) ? LATER_WORD * best * best : best;
}

/** The words and numbers of a file's name or an identifier, in lower case and without accents. */
export function wordsIn(text: string): string[] {
  const spaced = text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .replace(/(left|right|front|back|down)(?!\p{L})/gu, ' $1');
  return spaced.match(/\p{L}+|\d+/gu) ?? [];
}

export const isNumber = (word: string): boolean => /^\d/.test(word);
export const isDead = anyOf('dead death die dying dies morto mort muerto ko');
export const isIdle = anyOf('idle stand- stop still');
export const isOpen = anyOf('open- opn o on unlock- active abert- abiert- ouvert-');
/** Words that tell one picture of a thing from another: its side, its state or its frame. */
export const isPoseWord = anyOf(
  'up down left right front back face top bottom bot upper lower north south east west reverse rev flip- ' +
    'u d l r f b t w s tl tr bl br ul ur dl dr lt rt lb rb lu ru ld rd ' +
    'walk- run- move moving idle stand- stop still frame anim- open- opn o close- shut semi locked unlock- ' +
    'dead death die dying',
);
/** Words for what is not on the map, or is there only for a moment. */
export const isOffMap = anyOf(
  'win won victory lose gameover over logo title menu heart life hp number num digit font counter score hud ui banner icon ' +
    'screen- readme preview demo sign button attack- atk hurt hit damage jump- shoot scared panic explo- particle shadow effect step',
);

export interface PictureName {
  /** The words of each folder, the nearest first. */
  readonly folders: readonly (readonly string[])[];
  readonly words: readonly string[];
  /** The same for all sides and frames of one thing. */
  readonly family: string;
}

const isTileSide = anyOf('16 24 32 48 50 64 96 100 128');

export function parseName(path: string): PictureName {
  const dot = path.lastIndexOf('.');
  const [words = [], ...folders] = path.slice(0, dot).split('/').reverse().map(wordsIn);
  // In `enemy2_01` only the last number counts frames, but in `slime_1_64` that one is a size.
  const frame = words.findLastIndex((word) => isNumber(word) && !isTileSide(word));
  const own = words.filter((word, index) => index !== frame && !isPoseWord(word) && !isTileSide(word));
  // A folder's lone letter is more often a kind than a side.
  const place = folders.flat().filter((word) => word.length < 2 || !isPoseWord(word));
  return { folders, words, family: `${place.join(' ')}/${own.join(' ')}${path.slice(dot)}` };
}

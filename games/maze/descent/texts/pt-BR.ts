import type { Translation } from '../../../text/catalogue';
import type { descent as english } from './en';

export const descent: Translation<typeof english> = {
  name: 'Descida',
  about: 'Quinze andares abaixo, à luz da lanterna',
  goal: 'Saia com a Pedra do Sol antes que a lanterna se apague. O tesouro que desce a escada vale pontos ou compra relíquias.',
  start: 'Acender a lanterna',
  daily: 'Descida do dia',
  key: 'Chave ou código',
  badKey: 'Digite uma chave de 1 a {{most}} caracteres ou cole um código.',
  best: 'Seu recorde',
  today: 'Hoje',
  waiting: 'Continuar · {{time}}',
  floor: 'Andar {{depth}}',
  places: {
    classic: 'A Cripta',
    prim: 'O Geodo',
    kruskal: 'A Cisterna',
    backtracker: 'As Raízes',
    wilson: 'A Fornalha',
  },
  banked: '+{{points}} a salvo',
  light: '+{{seconds}} s de luz',
  drunk: '−{{seconds}} s de luz',
  omens: { one: 'Algo caça por aqui.', two: 'Agora são dois.' },
  heading: 'A luz se apagou no andar {{depth}}',
  wonHeading: 'Você saiu com a Pedra do Sol',
  wonAndOn: 'Vitória, e até o andar {{depth}}',
  brokenHeading: 'A lanterna quebrou no andar {{depth}}',
  atRank: '{{name}}, grau {{rank}}',
  endless: 'Descida sem fim',
  hud: { floor: 'Andar', light: 'Luz', score: 'Pontos', carried: 'Na bolsa' },
  keys: { lure: 'Isca', shutter: 'Cobrir a luz', pick: 'Picareta' },
  tutorial: {
    lure: 'Solte uma isca correndo, ou pare e arremesse',
    sealed: 'A escada está selada. Siga o brilho branco até cada selo',
    fragile: 'Mais uma mordida quebra a lanterna',
    move: 'Siga o brilho azul até a escada',
    carry: 'O tesouro só vale depois da escada',
    dig: 'Quebrar esta parede',
    flee: 'Ele achou você. Corra e dobre as esquinas!',
    low: 'A lanterna está fraca. Ache óleo ou a escada',
  },
  result: {
    spent: 'Gasto em relíquias',
    opened: 'O grau {{rank}} está aberto',
    chart: 'Sua descida, três andares por coluna',
    treasures: 'Tesouros',
    bites: 'Mordidas',
    lost: 'Perdido no escuro',
    time: 'Tempo',
  },
  finds: {
    lure: {
      name: 'Isca',
      effect: 'Toca e brilha, e atrai as criaturas',
    },
    pane: {
      name: 'Vidro',
      effect: 'Conserta uma rachadura da lanterna',
    },
    seal: {
      name: 'Selo',
      effect: 'A escada se abre quando todos são pegos',
    },
    prize: {
      name: 'Pedra do Sol',
      effect: 'Fica no último andar. Pegá-la inicia uma perseguição',
    },
    oil: { name: 'Óleo', effect: 'Mais {{seconds}} segundos de luz' },
    coins: { name: 'Moedas', effect: '{{points}} pontos, vezes o andar' },
    gem: { name: 'Gema', effect: '{{points}} pontos, vezes o andar' },
    chest: { name: 'Baú', effect: '{{points}} pontos, vezes o andar. A tampa faz barulho' },
    map: { name: 'Mapa', effect: 'Um relance do andar inteiro' },
    compass: { name: 'Bússola', effect: 'Marca o caminho mais curto até esta escada' },
    pick: { name: 'Picareta', effect: 'Quebra uma parede, com barulho' },
  },
  setPieces: {
    tomb: {
      name: 'O Túmulo',
      omen: 'Cada selo acorda um adormecido.',
    },
    swarm: {
      name: 'O Enxame',
      omen: 'Cada selo acende os cristais e acorda uma mariposa.',
    },
    flood: {
      name: 'A Enchente',
      omen: 'Cada selo deixa entrar mais água.',
    },
    garden: {
      name: 'O Jardim',
      omen: 'Os selos ficam entre bocas. Cada um fecha as raízes.',
    },
    forge: {
      name: 'A Forja',
      omen: 'Pegue a Pedra do Sol e corra.',
    },
  },
  features: {
    brazier: {
      name: 'Braseiros',
      effect: 'Passe por um braseiro para acendê-lo. Nada cruza o fogo',
    },
    crystal: {
      name: 'Cristais',
      effect: 'Sua luz faz o cristal brilhar. Ele revela o andar, e você',
    },
    water: {
      name: 'Água',
      effect: 'A água leva longe seus passos. Cubra a luz para ir em silêncio',
    },
    roots: {
      name: 'Raízes',
      effect: 'As raízes se fecham atrás de você por um tempo e barram quem vem',
    },
    vent: {
      name: 'Respiros',
      effect: 'Um respiro enche a lanterna aberta e mostra você a todos',
    },
  },
  creatures: {
    hunter: {
      name: 'Caçador',
      effect: 'O caçador vê sua luz e ouve seus passos. Cubra a luz e saia da frente',
    },
    moth: {
      name: 'Mariposa',
      effect: 'Mariposas bebem luz, mas não a que está coberta',
    },
    eel: {
      name: 'Enguia',
      effect: 'A enguia é cega e ouve bem. Só é rápida na água',
    },
    snapper: {
      name: 'Papa-luz',
      effect: 'A luz abre o papa-luz. Passe por ele no escuro',
    },
    ram: {
      name: 'Carneiro',
      effect: 'O carneiro investe contra a luz e quebra paredes. Saia da reta',
    },
    warden: {
      name: 'Guardião',
      effect: 'O Guardião sempre sabe onde você está. Corra para a saída!',
    },
  },
  relics: {
    felt: {
      name: 'Botas de Feltro',
      effect: 'Seus passos em chão seco são mudos.',
    },
    sandals: {
      name: 'Sandálias Aladas',
      effect: 'Você anda mais rápido, mas é ouvido de mais longe.',
    },
    paw: {
      name: 'Pata de Gato',
      effect: 'Com a luz coberta você quase não perde o passo.',
    },
    hare: {
      name: 'Coração de Lebre',
      effect: 'Você dispara quando algo o persegue.',
    },
    stilts: {
      name: 'Pernas de Pau',
      effect: 'Sem respingos nem papa-luzes, mas você fica mais lento.',
    },
    mattock: {
      name: 'Alvião de Ouro',
      effect: 'Uma picareta por andar, e você cava em silêncio.',
    },
    lens: {
      name: 'Lente',
      effect: 'Sua luz vai mais longe, mas é vista de mais longe.',
    },
    owl: {
      name: 'Olho de Coruja',
      effect: 'Você enxerga bem com a luz coberta.',
    },
    lodestone: {
      name: 'Pedra-ímã',
      effect: 'Setas marcam o caminho mais curto em todo andar.',
    },
    chart: {
      name: 'Carta Antiga',
      effect: 'Todo andar começa com um relance do mapa.',
    },
    conch: {
      name: 'Búzio',
      effect: 'Você nota criaturas e achados ao dobro da distância.',
    },
    smoke: {
      name: 'Vidro Fumê',
      effect: 'Sua luz é vista à metade da distância, mas é mais fraca.',
    },
    cloak: {
      name: 'Manto de Pedra',
      effect: 'Parado e com a luz coberta, só o Guardião morde você.',
    },
    wick: {
      name: 'Pavio Lento',
      effect: 'A luz coberta dura o dobro.',
    },
    pouch: {
      name: 'Bolsa de Sinos',
      effect: 'Uma isca por andar.',
    },
    thorns: {
      name: 'Gola de Espinhos',
      effect: 'Após uma mordida, as criaturas somem por três segundos a mais.',
    },
    cage: {
      name: 'Gaiola de Ferro',
      effect: 'Um vidro a mais, mas você fica mais lento.',
    },
    idol: {
      name: 'Ídolo Avarento',
      effect: 'O tesouro vale 50% a mais, mas faz barulho ao ser pego.',
    },
  },
  camp: {
    heading: 'A fogueira do mascate',
    price: '−{{points}} pontos',
    tooDear: 'Requer {{points}} pontos',
    choose: 'Escolher',
    take: 'Pegar',
  },
  answers: {
    none: {
      name: 'Seguir',
      effect: 'Guarde o tesouro como pontos.',
    },
    home: {
      name: 'Voltar para casa',
      effect: 'Encerre a partida com seus pontos.',
    },
    on: {
      name: 'Descer de novo',
      effect: 'Andares mais difíceis, por pontos. A vitória fica.',
    },
  },
  ranks: {
    first: 'Saia com a Pedra do Sol para abrir o próximo grau.',
    second: 'A fogueira conserta só dois vidros.',
    third: 'Como o grau 2, e os andares dão menos luz.',
    fourth: 'Como o grau 3, e as criaturas são mais rápidas.',
    fifth: 'Como o grau 4, com mais um caçador.',
  },
  news: {
    dark: 'A luz se foi',
    broken: 'A lanterna quebrou',
    cracked: 'Um vidro racha',
    unsealed: 'O caminho se abriu',
    dawn: 'A luz do dia',
  },
  help: {
    regions: 'Cinco regiões, cada uma com sua regra',
    relics: 'Relíquias',
    camp: 'Após cada região um mascate conserta a lanterna e vende uma de três relíquias. O preço sai dos seus pontos.',
    lure: 'Para deixar uma isca ao andar, ou arremessá-la parado, aperte:',
    light:
      'Cada andar dá luz suficiente para o caminho direto, e o que sobra vai com você. Todo o resto fica fora desse caminho e cintila no escuro.',
    finds: 'O que há no escuro',
    hunterTitle: 'O que vive lá',
    hunter:
      'Anéis mostram os passos de uma criatura através das paredes e ficam vermelhos quando ela persegue você. Uma mordida racha um dos cinco vidros da lanterna, e o último encerra a partida. Leve uma criatura até outra de espécie diferente: a perdedora desmaia e solta uma gema.',
    hide: 'Com a luz coberta você anda devagar e em silêncio, e ele não vasculha becos sem saída. Segure:',
    dig: 'Para usar a picareta, fique de frente para uma parede e aperte:',
    pad: 'O analógico ou o direcional move. Segurar A cobre a luz, RB usa a picareta, X usa uma isca e Start pausa.',
  },
};

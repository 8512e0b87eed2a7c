import type { Translation } from '../../../text/catalogue';
import type { road as english } from './en';

export const road: Translation<typeof english> = {
  hardMaps: 'Mapas difíceis',
  lockedMap: 'Bloqueado: {{name}}',
  lock_one: 'Este mapa difícil abre com {{count}} medalha do mundo dele. Você tem {{held}}.',
  lock_many: 'Este mapa difícil abre com {{count}} de medalhas do mundo dele. Você tem {{held}}.',
  lock_other: 'Este mapa difícil abre com {{count}} medalhas do mundo dele. Você tem {{held}}.',
  anyMedal: 'Vale qualquer cor.',
  opened: 'Novo mapa difícil',
  insight: {
    offer: 'A primeira dica conta a ideia deste mapa e não custa a medalha.',
    show: 'Dica grátis',
    next: 'A próxima dica mostra o caminho e custa a medalha.',
  },
  cleared: {
    forest: 'Bosque cruzado!',
    ruins: 'Fora das ruínas!',
    frost: 'Pico vencido!',
    marsh: 'Fora do brejo!',
    castle: 'Adeus, guardas!',
  },
  ending: {
    watch: 'Final',
    skip: 'Pular',
    road: {
      opening: 'Foi longo o caminho desde a clareira…',
      title: 'Até mais, {{name}}!',
      story: 'A última porta da Velha Fortaleza está aberta, e o sol nasce sobre cinco mundos.',
    },
    hard: {
      opening: 'O último enigma tem resposta…',
      title: 'A coroa é sua, {{name}}!',
      story: 'Você foi até o fim de cada trilha, e cinco mundos acendem o céu para você.',
    },
    left: {
      list: 'Ainda por conquistar: {{list}}.',
      road_one: '{{count}} mapa da estrada',
      road_many: '{{count}} de mapas da estrada',
      road_other: '{{count}} mapas da estrada',
      hard_one: '{{count}} mapa difícil',
      hard_many: '{{count}} de mapas difíceis',
      hard_other: '{{count}} mapas difíceis',
      gold_one: 'ouro em {{count}} mapa já vencido',
      gold_many: 'ouro em {{count}} de mapas já vencidos',
      gold_other: 'ouro em {{count}} mapas já vencidos',
      none: 'Ouro em todos os mapas: não sobrou um passo a poupar. Todo dia há um novo desafio.',
    },
  },
};

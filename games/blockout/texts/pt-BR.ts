import type { Translation } from '../../text/catalogue';
import type { en as english } from './en';
import { expedition } from '../expedition/texts/pt-BR';
import { trophies } from './trophies/pt-BR';
import { siege } from '../siege/texts/pt-BR';

export const ptBR: Translation<typeof english> = {
  name: 'Blockout',
  siege,
  tagline: 'Quebre um bloco sem fim, parede por parede',
  trophies,
  resultHeading: 'Fim de jogo',
  padHelp: 'Mova-se com o analógico ou o direcional. Select reinicia e Start pausa.',
  goal: 'Mantenha a bola em jogo e quebre o bloco, uma parede após a outra. Ele não tem fim: só há um recorde a bater.',
  modes: {
    label: 'Modo',
    classic: {
      name: 'Clássico',
      pitch: 'Uma bola contra um bloco sem fim',
      switch: 'Jogar o Clássico',
      click: 'O clique esquerdo começa e pausa.',
    },
    expedition: {
      name: 'Expedição',
      pitch: 'Melhorias, chefes e uma partida sempre nova',
      switch: 'Jogar a Expedição',
      click: 'O clique esquerdo começa e lança a bola.',
    },
  },
  expedition,
  tutorial: { steer: 'ou o mouse para mover', launch: 'ou um clique para lançar' },
  match: { goal: 'Vence quem fizer mais pontos', choose: 'Escolher', take: 'Pegar' },
  boards: { random: 'Paredes aleatórias', key: 'Chave {{key}}' },
  hud: { score: 'Pontos', combo: 'Combo', wall: 'Parede', lives: 'Vidas', best: 'Recorde', none: '–' },
  keys: { move: 'Mover', pause: 'Pausar', restart: 'Reiniciar', quit: 'Sair' },
  panel: {
    ready: 'Vamos lá?',
    start: 'Começar',
    lost_one: 'Última bola!',
    lost_many: 'Restam {{count}} de bolas',
    lost_other: 'Restam {{count}} bolas',
    serve: 'Lançar',
    options: 'Opções',
  },
  mouse: {
    setting: 'Mouse no Blockout',
    label: 'Mouse',
    classic: 'Clássico',
    follow: 'Seguir',
    classicHint: 'O cursor define a velocidade da raquete: quanto mais além da linha, mais rápida.',
    followHint: 'A raquete segue o cursor.',
    left: 'Aponte aqui: esquerda',
    still: 'Ficar parado',
    right: 'Aponte aqui: direita',
  },
  key: {
    choose: 'Escolher chave',
    label: 'Chave',
    hint: 'Uma chave define as paredes e tem seu próprio ranking.',
    use: 'Usar esta chave',
    random: 'Paredes aleatórias',
    invalid: 'Uma chave tem de 1 a {{most}} caracteres.',
  },
  bricks: {
    title: 'Tijolos',
    yellow: { name: 'Amarelo', effect: 'Comum' },
    brown: { name: 'Marrom', effect: 'Exige dois golpes' },
    red: { name: 'Vermelho', effect: 'Bola duas vezes mais rápida' },
    blue: { name: 'Azul', effect: 'Vale mais pontos' },
    purple: { name: 'Roxo', effect: 'Freia a raquete' },
    green: { name: 'Verde', effect: 'Uma vida extra' },
  },
  variables: {
    title: 'Variáveis',
    step: 'Avançar um tique',
    warning: 'Se você avançar, esta partida fica fora do ranking.',
  },
  result: {
    walls: 'Paredes',
    bestCombo: 'Maior combo',
    time: 'Tempo',
    key: 'Chave',
    invitation: 'Aperte {{key}} para jogar de novo',
  },
  help: {
    paddle:
      'Você tem três bolas. Quanto mais longe do centro da raquete a bola bate, mais ela desvia para aquele lado.',
    effects:
      'O vermelho dura até a bola voltar à raquete. Nessa hora o roxo passa para a raquete e a deixa quatro vezes mais lenta até a próxima rebatida.',
    comboTitle: 'Combos',
    combo:
      'Cada tijolo quebrado desde a última rebatida soma metade do valor ao seguinte: três amarelos em um só voo valem 10, 15 e 20.',
    magnet: 'Quando a bola passa um tempo sem acertar tijolos, um deles ganha uma luz azul e a atrai.',
    classic:
      'Clássico: a raquete vai para o lado em que o cursor está e fica parada quando ele está entre as duas linhas.',
    follow: 'Seguir: a raquete segue o cursor. Escolha o modo antes de começar ou na pausa.',
    buttons: 'O clique esquerdo pausa e continua. O clique direito mostra as variáveis do jogo.',
  },
  extraLife: 'Vida extra!',
  congratulations: {
    down: 'Parede no chão!',
    smashing: 'Arrasou!',
    sweep: 'Limpeza geral!',
    rubble: 'Só entulho!',
    magnificent: 'Magnífico!',
    solid: 'Firme e forte!',
    demolished: 'Demolição!',
    sculptor: 'Que escultura!',
    unstoppable: 'Ninguém segura!',
    marble: 'Quebrou tudo!',
  },
};

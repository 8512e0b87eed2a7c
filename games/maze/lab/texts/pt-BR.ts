import { cli } from './command-line';
import type { Translation } from '../../../text/catalogue';
import type { lab as english } from './en';

export const lab: Translation<typeof english> = {
  name: 'Laboratório',
  about: 'Rode o seu próprio programa de micromouse',
  cli,
  notACommand: 'Não é um comando:',
  yours: {
    title: 'Seus bots',
    add: 'Adicionar um bot',
    edit: 'Editar {{name}}',
    remove: 'Remover {{name}}',
    removeLabel: 'Remover',
    removeAsk: 'Ele sai da lista. Os arquivos ficam onde estão.',
    empty: 'Traga o seu próprio rato',
    emptyHint:
      'Qualquer programa feito para o simulador mms roda aqui sem mudanças, em qualquer linguagem. Ele escreve comandos como wallFront e moveForward e lê as respostas.',
  },
  form: {
    edit: 'Editar um bot',
    name: 'Nome',
    command: 'Comando',
    folder: 'Pasta',
    pick: 'Escolher uma pasta',
    folderTitle: 'A pasta em que o bot roda',
    hint: 'O comando roda nesta pasta, sem shell.',
    declined: 'O comando não foi permitido, então nada foi salvo.',
  },
  confirm: {
    question: 'Permitir que o Trio Arcade execute este comando?',
    warning:
      'Ele rodará sempre que você iniciar este bot e pode fazer tudo o que você pode neste computador. Permita apenas um programa de confiança.',
    allow: 'Permitir',
  },
  setup: {
    title: 'A bancada',
    first: 'Bot',
    second: 'Contra',
    nobody: 'Ninguém',
    alone: 'Um bot só, com a bancada inteira',
    ours: 'Bots do jogo',
    start: 'Começar',
    offCentre: 'A maioria dos programas do mms vai para o centro, e a meta deste labirinto fica em outro lugar.',
  },
  bench: {
    reset: 'Reset',
    resetAbout: 'Pedir aos bots que voltem ao início',
    stop: 'Parar',
    again: 'Rodar de novo',
    maze: 'O labirinto, como {{name}} o marcou',
    log: 'Registro de {{name}}',
    emptyLog: 'O registro aparece aqui.',
    score: 'Pontos',
    crashes: 'Batidas: {{crashes}}',
  },
  spans: {
    'current-run': 'Atual',
    'best-run': 'Melhor',
    total: 'Total',
  },
  measures: {
    distance: 'Células',
    turns: 'Giros',
    'effective-distance': 'Efetiva',
  },
  states: {
    running: 'Procurando',
    reached: 'Chegou',
    reset: 'Reset pedido',
    exit: 'Terminou',
    silent: 'Mudo',
    limit: 'No limite',
    failed: 'Não iniciou',
    stopped: 'Parado',
  },
  endings: {
    silent: 'Ele não enviou nada por 3 segundos e foi parado. Ele faz flush da saída após cada comando?',
    limit: 'Ele foi parado após um milhão de comandos ou um minuto de tempo próprio.',
    status: 'Ele terminou com o status {{status}}. O registro pode dizer o motivo.',
  },
  verdict: {
    rule: 'Vence a menor pontuação: a melhor corrida mais um décimo do total.',
    leads: '{{name}} lidera com {{score}}',
    wins: '{{name}} vence com {{score}}',
    scores: '{{name}} faz {{score}}',
    draw: 'Empate em {{score}}',
    none: 'Nenhum rato chegou à meta',
  },
  errors: {
    damaged:
      'A lista de bots estava danificada e recomeça vazia. O arquivo danificado fica na pasta de dados como {{file}}.',
    unreadable: 'A lista de bots, bots.json, está inacessível.',
    badName: 'Um nome tem de 1 a {{most}} caracteres, em uma linha.',
    nameTaken: 'Outro bot já tem esse nome.',
    noCommand: 'O comando está vazio.',
    openQuote: 'Há aspas sem fechar no comando.',
    longCommand: 'Um comando tem no máximo {{most}} caracteres.',
    unseen: 'O comando tem uma quebra de linha ou um caractere invisível.',
    pickFolder: 'Escolha a pasta em que o bot roda.',
    removed: 'Esse bot não está mais na lista.',
    noFolder: 'A pasta dele não existe mais: {{folder}}',
    noProgram:
      'O programa “{{program}}” não foi encontrado. Instale-o ou informe o caminho completo, entre aspas se tiver espaços.',
    notAProgram:
      '“{{program}}” não pode ser executado. Torne-o executável ou ponha o interpretador antes, como em “python3 main.py”.',
    batchFile: 'Um arquivo de lote precisa de um shell. Escreva “cmd /c {{program}}”.',
    other: 'O sistema não conseguiu iniciar “{{program}}” ({{cause}}).',
  },
};

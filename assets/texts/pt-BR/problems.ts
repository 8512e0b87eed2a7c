import type { Translation } from '../../../games/text/catalogue';
import type { problems as english } from '../en/problems';

export const problems: Translation<typeof english> = {
  unexpected: 'Algo deu errado: {{cause}}',
  'bad-request': 'A solicitação em {{channel}} está malformada.',
  cancelled: 'Cancelado.',
  'invalid-setup': 'Não é possível jogar com a fase, a chave ou os ajustes dessa partida.',
  'invalid-inputs': 'Os comandos gravados da partida estão danificados.',
  'run-too-long': 'A partida passa do limite de 24 horas.',
  'newer-rules': 'Isto exige a versão {{version}} das regras do jogo. Atualize o Trio Arcade para jogar.',
  'not-a-code': 'Isso não é um código de desafio. Os códigos começam com TRIO.',
  'code-typo': 'Esse código tem um erro de digitação ou está incompleto.',
  'name-empty': 'Digite um nome.',
  'name-too-long': 'O nome pode ter no máximo 32 caracteres.',
  'name-space': 'O nome não pode ter espaços.',
  'name-control': 'O nome não pode ter caracteres de controle.',
  'name-character': '“{{character}}” não é permitido. Use letras, números e pontuação ASCII.',
  'name-taken': 'Já existe um jogador chamado {{name}}.',
  'no-such-player': 'Não existe um jogador chamado {{name}}.',
  'no-such-run': 'Essa partida não está mais guardada.',
  'file-exists': '{{file}} já existe e não foi alterado. Para substituí-lo, digite o nome completo.',
  'cannot-write': 'Não foi possível gravar {{file}}: {{cause}}',
  'file-unreadable': 'Não é possível ler o arquivo: {{cause}}',
  'file-not-regular': 'Isso é uma pasta ou um dispositivo, não um arquivo.',
  'file-empty': 'O arquivo está vazio.',
  'file-foreign': 'Esse arquivo é de outro tipo.',
  'file-cut': 'O arquivo está incompleto.',
  'file-altered': 'O arquivo foi alterado ou danificado.',
  'file-too-large': 'O arquivo passa do limite de {{limit}} MiB.',
  'file-newer': 'O arquivo está no formato {{version}}, de um Trio Arcade mais novo. Atualize para abri-lo.',
  'replay-mismatch': 'Reproduzir a partida não dá o resultado que o arquivo declara.',
  'cannot-save': 'Não foi possível salvar: {{cause}}.',
  'cause-full': 'o disco está cheio',
  'cause-read-only': 'a pasta de dados é somente leitura',
  'cause-busy': 'outro programa está usando o banco de dados',
  'cause-disk': 'o disco está cheio ou com defeito',
  'cause-unreachable': 'o banco de dados não pode ser aberto',
  'cause-newer': 'seus dados são de uma versão mais nova do Trio Arcade',
  'not-saving':
    'Por enquanto, nada pode ser salvo em {{folder}}: {{cause}}. Você ainda pode jogar e exportar seus replays.',
  'newer-database':
    'O banco de dados em {{folder}} foi gravado por uma versão mais nova do Trio Arcade e não foi alterado. Você pode jogar, mas nada será salvo até você atualizar.',
  'database-restored':
    'Seus dados estavam danificados, então o backup de {{time}} foi restaurado. O arquivo danificado ficou na pasta de dados como {{file}}.',
  'database-missing': 'O arquivo com seus dados não foi encontrado, então o backup de {{time}} foi restaurado.',
  'database-lost':
    'Seus dados estavam danificados e não há um backup válido, então eles recomeçam do zero. O arquivo danificado ficou na pasta de dados como {{file}}.',
  'window-crashed': 'A janela falhou e foi reaberta. Seus resultados salvos estão seguros.',
  'window-keeps-crashing':
    'A janela continua falhando, então o Trio Arcade será fechado. Seus resultados salvos estão seguros. O log está em {{folder}}.',
};

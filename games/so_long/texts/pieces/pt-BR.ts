import type { Translation } from '../../../text/catalogue';
import type { pieces as english } from './en';

export const pieces: Translation<typeof english> = {
  title: 'Inimigos e casas especiais',
  turns:
    'Você joga, e então cada inimigo dá um passo. Nada depende de sorte e, se pegarem você, desfazer volta a rodada. Quando há várias saídas, qualquer uma vale.',
  trap: 'Pega você se pisar nela. Os inimigos não entram.',
  'patrol-h': 'Anda para os lados e dá meia-volta quando algo a bloqueia.',
  'patrol-v': 'Anda para cima e para baixo e dá meia-volta quando algo a bloqueia.',
  wanderer: 'Anda em linha reta. Bloqueado, tenta a esquerda dele, depois a direita, depois volta.',
  chaser: 'Vai na sua direção: para o lado se puder, senão para cima ou para baixo. Paredes o seguram.',
  ice: 'Você desliza, em uma só jogada, até sair do gelo ou bater em algo sólido.',
  key: 'Pise nela para pegá-la. Abre um portão qualquer.',
  gate: 'Barra a passagem até você chegar com uma chave. Depois fica aberto.',
  box: 'Empurre-a uma casa por vez. Ela bloqueia inimigos e tapa uma armadilha de vez.',
  portal: 'Leva você ao outro portal. Os inimigos não passam.',
  threat:
    'Esta marca mostra onde um inimigo vai pisar. A do perseguidor só é certa se você ficar no lugar, pois ele mira depois da sua jogada.',
  wait: 'Espere para que os inimigos andem enquanto você fica no lugar. Conta como uma jogada.',
};

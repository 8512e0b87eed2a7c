export const friends = {
  line: {
    challenge: '{{name}} desafia você em {{game}} ({{level}}): supere {{score}}! Cole esta mensagem no Trio Arcade.',
    reply:
      '{{name}} responde a {{rival}} em {{game}} ({{level}}): {{score}} contra {{theirs}}. Cole esta mensagem no Trio Arcade.',
  },
  copy: 'Copiar desafio',
  copyReply: 'Copiar resposta',
  replyTo: 'Uma resposta para {{name}}',
  copyDaily: 'Copiar o resultado do dia',
  copied: 'Copiado com a partida inteira. Cole em uma conversa.',
  copiedClaim: 'Copiado. A partida é longa demais para uma mensagem, então o resultado vai só como declarado.',
  paste: 'Colar o desafio de um amigo',
  from: 'Um desafio de {{name}}',
  replyFrom: 'Uma resposta de {{name}}',
  race: {
    own: {
      won: 'Você superou sua partida anterior',
      lost: 'Sua partida anterior foi melhor',
      drawn: 'Empate com sua partida anterior',
    },
    claim: {
      won: 'Melhor do que {{name}} declara',
      lost: 'Abaixo do que {{name}} declara',
      drawn: 'Igual ao que {{name}} declara',
    },
  },
  beat: '{{winner}} venceu {{loser}}',
  drew: '{{one}} e {{other}} empataram',
  toBeat: 'Resultado a superar',
  claimed: 'Declarado',
  checked: 'A partida de {{name}} foi reproduzida aqui e deu este resultado.',
  unchecked:
    'Este resultado é só declarado: a partida de {{name}} não coube na mensagem, então não foi conferida e não tem fantasma.',
  levelScores: 'Nesta fase',
  guest: 'visitante',
  claim: 'declarado',
  showGuests: 'Mostrar visitantes',
  guests: {
    title: 'Visitantes e resultados declarados',
    runs: 'Partidas: {{number}}',
    none: 'Nenhuma partida ou resultado declarado veio de outro computador.',
    previous: 'Página anterior',
    next: 'Próxima página',
    remove: { guest: 'Excluir o visitante {{name}}', claim: 'Excluir o resultado declarado por {{name}}' },
    warning: {
      guest:
        'As partidas e os resultados declarados dessa pessoa são excluídos e saem do seu placar e dos troféus. As suas partidas ficam.',
      claim: 'O resultado declarado é excluído. Ele volta se a mensagem for colada de novo.',
    },
  },
  wouldRank: 'Seria o n.º {{rank}}. Um visitante não ocupa posição.',
  rivals: 'Rivais',
  noRivals:
    'Jogue um duelo, ou copie um desafio de um resultado e envie a um amigo. Seu placar contra cada um fica aqui.',
  record: 'Vitórias: {{won}}, derrotas: {{lost}}, empates: {{drawn}}',
  previousRivals: 'Rivais anteriores',
  nextRivals: 'Mais rivais',
  dailies: 'Desafios do dia',
  earlierMonth: 'Mês anterior',
  laterMonth: 'Próximo mês',
};

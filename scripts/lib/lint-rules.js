/** @typedef {{ operator?: string, object?: { name?: string }, property?: { name?: string } }} SyntaxNode */
/** @typedef {{ report(problem: { node: SyntaxNode, message: string }): void }} RuleContext */

const EXACT = new Set('abs ceil clz32 floor fround imul max min round sign sqrt trunc PI SQRT2 SQRT1_2'.split(' '));
const message = 'Engines may compute this differently, which would break replays.';

/** @param {RuleContext} context */
function create(context) {
  /** @param {SyntaxNode} node */
  const checkOperator = (node) => {
    if (node.operator?.startsWith('**')) context.report({ node, message });
  };
  /** @param {SyntaxNode} node */
  const checkMember = (node) => {
    if (node.object?.name === 'Math' && !EXACT.has(node.property?.name ?? '')) context.report({ node, message });
  };
  return { BinaryExpression: checkOperator, AssignmentExpression: checkOperator, MemberExpression: checkMember };
}

export default { meta: { name: 'arcade' }, rules: { 'portable-arithmetic': { create } } };

import { currentLanguage, textIfAny, type TextValues } from '../../text/translate';
import { isSystemCode, type ProblemData } from '../problem';

/** A problem's values are in no language: a known `cause` comes as its name, and a `time` as a number. */
export function describeProblem({ code, values }: ProblemData, language = currentLanguage()): string {
  const word = (name: string, replace: TextValues = {}): string | undefined =>
    textIfAny(`problems.${name}`, replace, language);
  const named = String(values.cause);
  const cause = isSystemCode(named) ? word('cause-system', { code: named }) : word(`cause-${named}`);
  const time =
    typeof values.time === 'number' &&
    new Date(values.time).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    word(code, { ...values, ...(cause && { cause }), ...(time && { time }) }) ?? word('unexpected', { cause: code })!
  );
}

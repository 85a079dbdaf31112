import type { ReactNode } from 'react';

interface Props<Reason extends string> {
  reasons: readonly Reason[];
  t(key: 'reason' | `reason.${NoInfer<Reason>}`): string;
}

/** The field `reason` of a report's form. */
export function ReasonChoice<Reason extends string>({ reasons, t }: Props<Reason>): ReactNode {
  return (
    <fieldset>
      <legend className="text-sm font-bold text-soft">{t('reason')}</legend>
      {reasons.map((reason) => (
        <label key={reason} className="flex min-h-11 items-center gap-3 leading-tight">
          <input required type="radio" name="reason" value={reason} className="size-6 shrink-0 accent-accent" />
          {t(`reason.${reason}`)}
        </label>
      ))}
    </fieldset>
  );
}

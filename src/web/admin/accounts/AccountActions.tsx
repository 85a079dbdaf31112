import { useState, type ComponentProps, type ReactNode } from 'react';
import {
  Ban,
  LifeBuoy,
  Pencil,
  PencilLine,
  ShieldCheck,
  ShieldOff,
  Shuffle,
  Trash2,
  Undo2,
  UserRoundX,
  type LucideIcon,
} from 'lucide-react';
import type { Account } from '#api/admin.ts';
import type { Result } from '#core/result.ts';
import { Labelled } from '../../decks/Labelled.tsx';
import { call } from '../../online/client.ts';
import { Button } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { useExplanation } from '../refusals.ts';
import { useText } from '../text.ts';

interface Action {
  icon: LucideIcon;
  isGrave?: boolean;
  isFor(account: Account): boolean;
  /** The one thing that it asks for. */
  field?: ComponentProps<'input'>;
  /** It is given the id of the account's team, in place of the account's. */
  isOnTeam?: boolean;
  run(params: { id: string }, typed: string): Promise<Result<object>>;
}

const ACTIONS = {
  rename: {
    icon: Pencil,
    isFor: () => true,
    field: { required: true, maxLength: 200 },
    run: (params, alias) => call('PUT /api/admin/accounts/:id/alias', { params, body: { alias } }),
  },
  reset: {
    icon: Shuffle,
    isFor: () => true,
    run: (params) => call('PUT /api/admin/accounts/:id/alias', { params, body: {} }),
  },
  renameTeam: {
    icon: PencilLine,
    isOnTeam: true,
    isFor: ({ team }) => team !== undefined,
    field: { required: true, maxLength: 200 },
    run: (params, name) => call('PUT /api/admin/teams/:id/name', { params, body: { name } }),
  },
  disband: {
    icon: UserRoundX,
    isGrave: true,
    isOnTeam: true,
    isFor: ({ team }) => team !== undefined,
    run: (params) => call('DELETE /api/admin/teams/:id', { params }),
  },
  recover: {
    icon: LifeBuoy,
    isFor: ({ username }) => username !== null,
    run: (params) => call('POST /api/admin/accounts/:id/recovery-code', { params }),
  },
  promote: {
    icon: ShieldCheck,
    isFor: ({ role, suspension }) => role === 'member' && suspension === null,
    run: (params) => call('PUT /api/admin/accounts/:id/role', { params, body: { role: 'admin' } }),
  },
  demote: {
    icon: ShieldOff,
    isGrave: true,
    isFor: ({ role }) => role === 'admin',
    run: (params) => call('PUT /api/admin/accounts/:id/role', { params, body: { role: 'member' } }),
  },
  suspend: {
    icon: Ban,
    isGrave: true,
    isFor: ({ role, suspension }) => role !== 'admin' && suspension === null,
    field: { maxLength: 200 },
    run: (params, reason) => call('PUT /api/admin/accounts/:id/suspension', { params, body: { reason } }),
  },
  restore: {
    icon: Undo2,
    isFor: ({ suspension }) => suspension !== null,
    run: (params) => call('DELETE /api/admin/accounts/:id/suspension', { params }),
  },
  delete: {
    icon: Trash2,
    isGrave: true,
    isFor: ({ role }) => role !== 'admin',
    field: { required: true, maxLength: 200 },
    run: (params, alias) => call('DELETE /api/admin/accounts/:id', { params, body: { alias } }),
  },
} satisfies Record<string, Action>;

export type ActionName = keyof typeof ACTIONS;

interface Props {
  account: Account;
  names: readonly ActionName[];
  onDone(name: ActionName, answer: object): void;
}

/** A button for each of these actions that suits the account. Each asks first. */
export function AccountActions({ account, names, onDone }: Props): ReactNode {
  const t = useText();
  const explain = useExplanation();
  const [asked, ask] = useState<ActionName>();
  const action: Action | undefined = asked && ACTIONS[asked];
  const values = { alias: account.alias, team: account.team?.name ?? '' };
  const id = (action?.isOnTeam ? account.team?.id : account.id) ?? '';
  return (
    <>
      {names.map((name) => {
        const { icon, isGrave, isFor }: Action = ACTIONS[name];
        return (
          isFor(account) && (
            <Button key={name} look={isGrave ? 'danger' : 'outline'} icon={icon} onClick={() => ask(name)}>
              {t(`do.${name}`)}
            </Button>
          )
        );
      })}
      {asked && action && (
        <Confirm
          title={t(`do.${asked}`)}
          text={t(`do.${asked}.text`, values)}
          action={t(`do.${asked}`)}
          look={action.isGrave ? 'danger' : 'primary'}
          explain={explain}
          run={(form) => action.run({ id }, String(form.get('typed') ?? '').replace(/\s+/g, ' '))}
          onDone={(answer) => onDone(asked, answer)}
          onClose={() => ask(undefined)}
        >
          {action.field && (
            <Labelled label={t(`do.${asked as 'rename' | 'renameTeam' | 'suspend' | 'delete'}.field`, values)}>
              <input name="typed" className="field" autoComplete="off" {...action.field} />
            </Labelled>
          )}
        </Confirm>
      )}
    </>
  );
}

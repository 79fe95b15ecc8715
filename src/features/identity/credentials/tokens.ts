import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { MoreThan, type FindOptionsWhere } from 'typeorm';
import type { Db } from '../../../platform/database/database';
import { Credential, type CredentialKind } from './credential.entity';
import type { LinkDto } from './link.dto';

const DAY_MS = 24 * 60 * 60_000;

export const LIFE_IN_DAYS: Record<CredentialKind, number> = {
  session: 30,
  view: 400,
  'sign-up': 30,
  table: 30,
  helper: 0.5,
  invitation: 14,
  setup: 1,
  reset: 1,
  calendar: 5 * 366,
};

/** The page that each kind of link opens. */
const PAGES = {
  view: 'view',
  table: 'table',
  helper: 'helper',
  invitation: 'join',
  setup: 'setup',
  reset: 'reset',
};

export interface Issued {
  token: string;
  credential: Credential;
}

/** A token has 192 random bits, so a fast hash hides it as well as a slow one would. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

export function daysAfter(moment: Date, days: number): Date {
  return new Date(moment.getTime() + days * DAY_MS);
}

export type Grant = Partial<Credential> & Pick<Credential, 'kind'>;

export async function issueTokens(db: Db, grants: Grant[]): Promise<Issued[]> {
  const createdAt = new Date();
  const issued = grants.map((grant) => {
    const token = randomBytes(24).toString('base64url');
    const credential = db.create(Credential, {
      id: randomUUID(),
      tokenHash: hashToken(token),
      token: ['view', 'sign-up'].includes(grant.kind) ? token : null,
      issuedBy: [],
      readOnly: false,
      createdAt,
      expiresAt: daysAfter(createdAt, LIFE_IN_DAYS[grant.kind]),
      ...grant,
    });
    return { token, credential };
  });
  await db.insert(
    Credential,
    issued.map(({ credential }) => credential),
  );
  return issued;
}

export async function issueToken(db: Db, grant: Grant): Promise<Issued> {
  return (await issueTokens(db, [grant]))[0]!;
}

export function unexpired(where: FindOptionsWhere<Credential>): FindOptionsWhere<Credential> {
  return { ...where, expiresAt: MoreThan(new Date()) };
}

export function findToken(db: Db, kind: CredentialKind, token: string): Promise<Credential | null> {
  return db.findOneBy(Credential, unexpired({ kind, tokenHash: hashToken(token) }));
}

/** Says whether there was any to revoke. */
export async function revokeTokens(db: Db, where: FindOptionsWhere<Credential>): Promise<boolean> {
  const { affected } = await db.delete(Credential, where);
  return Boolean(affected);
}

/** The token follows the #, which a browser sends to no server and writes in no log. */
export function toLink(publicUrl: string, { token, credential }: Issued): LinkDto {
  const { kind, tournamentId } = credential;
  // The list's own address, so that the page needs no further request to find its tournament.
  const page =
    kind === 'sign-up' ? `tournaments/${tournamentId}/sign-ups` : PAGES[kind as keyof typeof PAGES];
  const url = `${publicUrl}/${page}#${token}`;
  return { id: credential.id, token, url, expiresAt: credential.expiresAt };
}

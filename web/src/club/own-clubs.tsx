import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { useList } from '../api/reading';
import type { ClubDto } from '../api/schema';
import { Loaded } from '../ui/states';

export function OwnClubs(): ReactElement {
  const list = (clubs: ClubDto[]): ReactElement => (
    <ul className="plain card">
      {clubs.map(({ slug, name, role }) => (
        <li key={slug}>
          <Link href={`/clubs/${slug}`}>{name}</Link> <span className="badge">{role}</span>
        </li>
      ))}
    </ul>
  );
  return (
    <Loaded
      from={useList('/clubs', {})}
      empty="You belong to no club. Ask a secretary for an invitation."
    >
      {list}
    </Loaded>
  );
}

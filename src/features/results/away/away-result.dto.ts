import { AwayPlacingDto } from '../../tournaments/away/away.dto';

export class NamedPlacingDto extends AwayPlacingDto {
  /** Of its team or its player. Null for the whole club. */
  name!: string | null;
}

/** How we did at an away match. Nothing else says so: its standings hold only our own players. */
export class AwayResultDto {
  host!: string;
  /** Best first. */
  placings!: NamedPlacingDto[];
  /** Whether any of them is a first place. */
  won!: boolean;
  /** Such as "Our club came 2nd of 6". */
  words!: string;
}

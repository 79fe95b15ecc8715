import { FirstSchema1798761600000 } from './1798761600000-first-schema';
import { Imports1798761700000 } from './1798761700000-imports';
import { Access1798761800000 } from './1798761800000-access';
import { Nights1798761900000 } from './1798761900000-nights';
import { Backups1798762000000 } from './1798762000000-backups';
import { Pads1798762100000 } from './1798762100000-pads';
import { ThrowOffs1798762200000 } from './1798762200000-throw-offs';
import { Scoring1798762300000 } from './1798762300000-scoring';
import { TypedLog1798762400000 } from './1798762400000-typed-log';
import { PastWinners1798762500000 } from './1798762500000-past-winners';
import { OtherNames1798762600000 } from './1798762600000-other-names';
import { RememberedColumns1798762700000 } from './1798762700000-remembered-columns';
import { Crests1798762800000 } from './1798762800000-crests';
import { ShownViewLinks1798762900000 } from './1798762900000-shown-view-links';
import { HelperCodes1798763000000 } from './1798763000000-helper-codes';
import { Publishing1798763100000 } from './1798763100000-publishing';
import { TimesAndPlaces1798763200000 } from './1798763200000-times-and-places';
import { SignUps1798763300000 } from './1798763300000-sign-ups';
import { Leavers1798763500000 } from './1798763500000-leavers';
import { HandingOver1798763600000 } from './1798763600000-handing-over';
import { Cash1798763700000 } from './1798763700000-cash';
import { Cuts1798763800000 } from './1798763800000-cuts';
import { PrizeLists1798763900000 } from './1798763900000-prize-lists';
import { Categories1798764000000 } from './1798764000000-categories';
import { Teams1798764100000 } from './1798764100000-teams';
import { AwayMatches1798764300000 } from './1798764300000-away-matches';
import { JackpotCheck1798764350000 } from './1798764350000-jackpot-check';
import { Visits1798764360000 } from './1798764360000-visits';

export const MIGRATIONS = [
  FirstSchema1798761600000,
  Imports1798761700000,
  Access1798761800000,
  Nights1798761900000,
  Backups1798762000000,
  Pads1798762100000,
  ThrowOffs1798762200000,
  Scoring1798762300000,
  TypedLog1798762400000,
  PastWinners1798762500000,
  OtherNames1798762600000,
  RememberedColumns1798762700000,
  Crests1798762800000,
  ShownViewLinks1798762900000,
  HelperCodes1798763000000,
  Publishing1798763100000,
  TimesAndPlaces1798763200000,
  SignUps1798763300000,
  Leavers1798763500000,
  HandingOver1798763600000,
  Cash1798763700000,
  Cuts1798763800000,
  PrizeLists1798763900000,
  Categories1798764000000,
  Teams1798764100000,
  AwayMatches1798764300000,
  JackpotCheck1798764350000,
  Visits1798764360000,
];

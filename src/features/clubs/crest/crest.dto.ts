export class CrestDto {
  /** The club's `crest` from now on. */
  crest!: string;
}

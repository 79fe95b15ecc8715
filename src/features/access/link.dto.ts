export class LinkDto {
  id!: string;
  /** Shown only this once. */
  token!: string;
  url!: string;
  expiresAt!: Date;
}

export class LinkStateDto {
  createdAt!: Date;
  expiresAt!: Date;
}

export class LinkDto {
  id!: string;
  /** Shown only this once, unless it is a view link's or a sign-up link's. */
  token!: string;
  url!: string;
  expiresAt!: Date;
}

export class LinkStateDto {
  createdAt!: Date;
  expiresAt!: Date;
}

export class ViewLinkDto extends LinkStateDto {
  url!: string;
}

/** How many working links of each kind would end with a role. */
export class EndingLinksDto {
  invitations!: number;
  viewLinks!: number;
  signUpLinks!: number;
  /** With the QR codes on printed pads. */
  tableLinks!: number;
  helperCodes!: number;
  calendarLinks!: number;
  resetLinks!: number;
}

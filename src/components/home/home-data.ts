export type HomeEdition = Queries.HomeEditionFragment;

/** A part of home.json, where it is given. */
export type HomeSection<Name extends keyof NonNullable<HomeEdition["home"]>> = NonNullable<
  NonNullable<HomeEdition["home"]>[Name]
>;

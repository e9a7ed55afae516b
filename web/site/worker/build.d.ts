// The site builder writes these above the worker's source.

/** The name of this build's folder, which is a hash of everything in the site. */
declare const BUILD: string;
/** What a page needs offline, relative to the site. */
declare const FILES: string[];
/** The ages' files, each of which the page keeps once it is played. */
declare const AGES: string[];
/** The earlier rules versions that have a site under v/N/. */
declare const RELEASED: number[];

/**
 * The address of the built site, whose scripts lie under assets/. It is empty where there is no
 * such site: in the offline file, under the development server and during the build.
 */
export const SITE = /^(https?:.*\/)assets\//.exec(import.meta.url)?.[1] ?? '';

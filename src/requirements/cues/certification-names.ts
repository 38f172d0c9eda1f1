import { r } from "./parts.ts";

/** Certificates that go by one name in every language, and whose name means nothing else. */
export const ACRONYMS = r`
  cissp|cisa|cism|crisc|ccsp|sscp|cgeit|ceh|oscp|osce|giac|gsec|gcih|gpen|cipp|cipm
  ccna|ccnp|ccie|ccda|jncia|jncis|jncip|hcia|hcip|hcie|hcna|hcnp|h3cne|h3cse|mcse|mcsa|mcsd|mcitp|rhce|rhcsa|rhca|lpic
  cka|ckad|ocp|ocm|vcp|istqb|ireb|cbap|pmp|capm|pgmp|prince2|ipma|csm|cspo|psm|pspo|npdp
  cpa|acca|cima|aca|aat|cfa|frm|caia|cfp|cicpa|cmfas|cipd|sphr|phr|shrm|cpim|cscp|cips
  nebosh|iosh|cscs|smsts|sssts|ipaf|pasma|cpcs|cdl|servsafe|bls|acls|pals|nrp|cpr|ecdl|tefl|tesol|celta|ielts|toefl|toeic`;

export const CERTIFICATION_NAMES = r`
  (comptia )?(security|network|linux|cysa|pentest|casp) ?\+|comptia( a ?\+)?
  (az|dp|ai|pl|ms|sc)-[1-9]\d\d|psm (i{1,3}|[123])|prince ?2( foundation| practitioner)?
  itil( ?v?[34])? (foundation|practitioner|expert)|((lean )?six sigma |lean )(yellow|green|black)[ -]belt
  lpic-[123]
  ${ACRONYMS}`;

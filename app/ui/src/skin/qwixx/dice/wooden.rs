//! Wooden cubes with painted faces.

use super::Dice;

pub(crate) const SKIN: Dice = Dice { name: "Wooden", parts: PARTS };

const PARTS: &str = r##"
<rect id="die-side" x="-31" y="-33.5" width="62" height="62" rx="10"/>
<g id="die">
  <use href="#die-side" y="5" fill="#8A5A2E"/>
  <use href="#die-side" fill="#DDB377"/>
  <rect x="-26.5" y="-29" width="53" height="53" rx="7"/>
  <path d="M-26-21Q-8-26 6-21T26-23M-26-9Q-12-13 2-9T26-11M-26 6Q-10 2 4 7T26 4M-24 19Q-6 15 8 19T24 18"
        fill="none" stroke="currentColor" stroke-width="1.3"/>
</g>
<g id="pip">
  <circle cy="-3.7" r="5.8" fill="#3F2410" opacity="0.55"/>
  <circle cy="-2.5" r="5.4" fill="currentColor"/>
</g>
<use id="pips-1" href="#pip" transform="translate(0 1.2) scale(1.5)"/>
<use id="white-die" href="#die" fill="#FBF0D8" color="#E3CB9C"/>
<use id="red-die" href="#die" fill="#B93D31" color="#962C23"/>
<use id="yellow-die" href="#die" fill="#E8AE2B" color="#C78C17"/>
<use id="green-die" href="#die" fill="#428040" color="#316330"/>
<use id="blue-die" href="#die" fill="#366CA8" color="#28558A"/>"##;

import '../figures/core/frame.css';
import './fonts.css';
import './page.css';
import './header.css';
import './prose.css';
import './chapter-list.css';
import './footer.css';
import './print.css';

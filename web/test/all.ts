import "./shared_page";
import "./studio";

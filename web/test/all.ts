import "./gamepad";
import "./shared_page";
import "./sound";
import "./studio";

export { OfflineButton } from "./OfflineButton";
export { prepareForOffline } from "./prepare";
export { UpdateNotice } from "./UpdateNotice";

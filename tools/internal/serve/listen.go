package serve

import (
	"fmt"
	"net"
	"strconv"
)

const portsTried = 20

// Listen opens port on loopback or, with lan, on every interface. With orNext it passes over ports
// that are taken. A steady port matters: browsers keep each port's work apart.
func Listen(lan bool, port int, orNext bool) (net.Listener, error) {
	host := "127.0.0.1"
	if lan {
		host = ""
	}
	for tried := 1; ; tried++ {
		listener, err := net.Listen("tcp", net.JoinHostPort(host, strconv.Itoa(port)))
		if err == nil || !orNext || tried == portsTried {
			return listener, err
		}
		port++
	}
}

// RoomURLs gives the addresses at which other devices may reach this computer.
func RoomURLs(addresses []net.Addr, port int) []string {
	var urls []string
	for _, address := range addresses {
		if network, ok := address.(*net.IPNet); ok && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
			urls = append(urls, fmt.Sprintf("http://%s:%d/", network.IP, port))
		}
	}
	return urls
}

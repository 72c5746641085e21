package decode

import (
	"bytes"
	"fmt"
	"regexp"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"k8s.io/apimachinery/pkg/api/resource"
)

// decoding is asPeopleSpell with readQuantity.
var decoding = func() json.Options {
	others, _ := json.GetOption(asPeopleSpell, json.WithUnmarshalers)
	return json.JoinOptions(asPeopleSpell, json.WithUnmarshalers(json.JoinUnmarshalers(others, json.UnmarshalFromFunc(readQuantity))))
}()

const maxQuantityBytes = 100

var longExponent = regexp.MustCompile(`[eE][-+]?\d{4}`)

// readQuantity refuses the likes of 1e-999999999, which Kubernetes' parser works out digit by digit.
func readQuantity(decoder *jsontext.Decoder, quantity *resource.Quantity) error {
	text, err := decoder.ReadValue()
	if err != nil {
		return err
	}
	if len(text) > maxQuantityBytes || bytes.ContainsAny(text, "eE") && longExponent.Match(text) {
		return fmt.Errorf("%.40s is not a quantity of a usable size", text)
	}
	return quantity.UnmarshalJSON(text)
}
